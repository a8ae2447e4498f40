import { lazy, Suspense, useState, type ReactElement } from 'react';
import type { GameComponent } from '../games/entry.ts';
import { games } from '../games/list.ts';
import { Message } from '../parts/message.tsx';
import { useGameSettings } from '../settings/settings.ts';
import type { EmbedProps } from './choices.ts';

function Missing(): ReactElement {
  return (
    <Message title="This game did not load" action="Try again">
      Check your connection.
    </Message>
  );
}

const COMPONENTS: Partial<Record<string, GameComponent>> = Object.fromEntries(
  games.map(({ id, load }) => [
    id,
    lazy(async () => ({ default: await load().catch(() => Missing) })),
  ]),
);

/** The game as another app would show it, with what it last told that app. */
export function Preview({ id, props }: { id: string; props: EmbedProps }): ReactElement {
  const Game: GameComponent = COMPONENTS[id] ?? Missing;
  const { muted, motion, contrast } = useGameSettings();
  const [heard, setHeard] = useState('Its callbacks show here as you play.');

  return (
    <div className="hub-embed-preview">
      <div>
        <Suspense fallback={<div style={props.style} />}>
          <Game
            {...{ muted, motion, contrast }}
            {...props}
            onMove={({ move, score }) => {
              setHeard(`onMove(${JSON.stringify({ move, score })})`);
            }}
            onGameOver={({ status, score }) => {
              setHeard(`onGameOver(${JSON.stringify({ status, score })})`);
            }}
          />
        </Suspense>
      </div>
      <code>{heard}</code>
    </div>
  );
}
