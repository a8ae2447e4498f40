import { useState, type ReactElement } from 'react';
import { games } from '../games/list.ts';
import { HomeLink } from '../parts/home-link.tsx';
import { SettingsButton } from '../settings/settings-button.tsx';
import { FIRST_CHOICES, propsOf } from './choices.ts';
import { codeFor } from './code.ts';
import { Form } from './form.tsx';
import { Preview } from './preview.tsx';
import { Snippet } from './snippet.tsx';

export function EmbedPage(): ReactElement {
  const [choices, setChoices] = useState(FIRST_CHOICES);
  const game = games.find(({ id }) => id === choices.game) ?? games[0];
  const { props, fault } = propsOf(choices);

  return (
    <div className="hub-embed">
      <header className="hub-bar">
        <HomeLink />
        <SettingsButton />
      </header>
      <main>
        <h1>Put a game in your React app</h1>
        <Form
          game={game}
          choices={choices}
          fault={fault}
          onChange={(change) => {
            setChoices({ ...choices, ...change });
          }}
        />
        <Preview key={game.id} id={game.id} props={props} />
        <Snippet code={codeFor(game, props)} />
      </main>
    </div>
  );
}
