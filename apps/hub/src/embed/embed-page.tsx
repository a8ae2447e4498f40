import { lazy, Suspense, useEffect, useRef, useState, type ReactElement } from 'react';
import { gameLoaders } from 'virtual:game-loaders';
import { games, type GameComponent } from '../game-list.ts';
import { SettingsButton } from '../settings/settings-button.tsx';
import { useGameSettings } from '../settings/settings.ts';
import { CopyButton } from '../ui/copy-button.tsx';
import { ErrorMessage } from '../ui/messages.tsx';
import { BackLink } from '../ui/toolbar.tsx';
import { codeFor, DEFAULT_OPTIONS, propsOf, type EmbedProps } from './code.ts';
import { Form } from './form.tsx';

const COMPONENTS: Partial<Record<string, GameComponent>> = Object.fromEntries(
  gameLoaders.map(({ id, load }) => [
    id,
    lazy(async () => ({ default: await load().catch(() => LoadFailed) })),
  ]),
);

export default function EmbedPage(): ReactElement {
  const [options, setOptions] = useState(DEFAULT_OPTIONS);
  const game = games.find(({ id }) => id === options.game) ?? games[0];
  const { props, error } = propsOf(options);

  return (
    <div className="hub-embed">
      <header className="hub-bar">
        <BackLink />
        <SettingsButton />
      </header>
      <main>
        <h1>Put a game in your React app</h1>
        <Form
          game={game}
          options={options}
          error={error}
          onChange={(change) => {
            setOptions({ ...options, ...change });
          }}
        />
        <Preview key={game.id} id={game.id} props={props} />
        <Snippet code={codeFor(game, props)} />
      </main>
    </div>
  );
}

function LoadFailed(): ReactElement {
  return (
    <ErrorMessage title="This game did not load" action="Try again">
      Check your connection.
    </ErrorMessage>
  );
}

/** The game as another app would show it, with the last callback that it made. */
function Preview({ id, props }: { id: string; props: EmbedProps }): ReactElement {
  const Game: GameComponent = COMPONENTS[id] ?? LoadFailed;
  const { soundEffects, vibration, motion, contrast } = useGameSettings();
  const [lastCallback, setLastCallback] = useState('Its callbacks show here as you play.');
  const box = useRef<HTMLDivElement>(null);
  const [room, setRoom] = useState(Infinity);
  useEffect(() => {
    const sizes = new ResizeObserver(() => {
      setRoom(box.current?.clientWidth ?? Infinity);
    });
    if (box.current) sizes.observe(box.current);
    return () => {
      sizes.disconnect();
    };
  }, []);

  return (
    <div className="hub-embed-preview">
      <div ref={box}>
        <Suspense fallback={<div style={props.style} />}>
          <Game
            {...{ soundEffects, vibration, motion, contrast }}
            {...props}
            onMove={({ move, score }) => {
              setLastCallback(`onMove(${JSON.stringify({ move, score })})`);
            }}
            onGameOver={({ status, score }) => {
              setLastCallback(`onGameOver(${JSON.stringify({ status, score })})`);
            }}
          />
        </Suspense>
      </div>
      {room < Number(props.style?.maxWidth) && (
        <p>{`Shown ${room} px wide, which is all the room here.`}</p>
      )}
      <code>{lastCallback}</code>
    </div>
  );
}

function Snippet({ code }: { code: string }): ReactElement {
  return (
    <div className="hub-embed-code">
      <pre role="group" aria-label="Code" translate="no" tabIndex={0}>
        {code}
      </pre>
      <CopyButton isPrimary text={code}>
        Copy the code
      </CopyButton>
      <p className="gh-note">
        It needs React 18.2 or later. The packages are not published: the README says how to install
        them from the repository.
      </p>
    </div>
  );
}
