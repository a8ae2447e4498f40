import type { ReactElement } from 'react';
import { linkTo, showSeed, type Address } from './address.ts';
import type { GameComponent } from './games.ts';
import { Message } from './message.tsx';
import { STORAGE_KEY, useSettings } from './settings.ts';
import { ThemeButton } from './theme-button.tsx';

interface GamePageProps {
  name: string;
  Game: GameComponent;
  address: Address;
}

export function GamePage({ name, Game, address }: GamePageProps): ReactElement {
  const theme = useSettings((settings) => settings.theme);

  return (
    <div className="hub-game-page">
      <header className="hub-bar">
        <a className="hub-tool" href="../">
          <svg viewBox="0 0 24 24" aria-hidden="true">
            <path d="m14.5 5.5-6.5 6.5 6.5 6.5" />
          </svg>
          <span>All games</span>
        </a>
        <ThemeButton />
      </header>
      <main>
        {address.problem === undefined ? (
          <>
            <h1 className="gh-unseen">{name}</h1>
            <Game
              seed={address.seed}
              config={address.config}
              linkTo={linkTo}
              onSeedChange={address.seed === undefined ? undefined : showSeed}
              storageKey={STORAGE_KEY}
              theme={theme}
              autoFocus
              pageKeys
            />
          </>
        ) : (
          <Message title="This link does not work" action={`Play ${name} without it`} href="./">
            {address.problem}
          </Message>
        )}
      </main>
    </div>
  );
}
