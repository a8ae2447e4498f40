import type { Config } from '@games/emojinos';
import { useState, type ReactElement } from 'react';
import { Button } from '../../shared/frame/button.tsx';
import { Sheet } from '../../shared/frame/sheet.tsx';
import { useTable } from '../../shared/frame/table.ts';
import { useEmojinos, useScene } from '../desk/game.ts';
import { Tile } from '../tile.tsx';
import { LevelMap } from './level-map.tsx';
import { switchMode } from './shelf.ts';

const MODES = [
  { mode: 'garden', tile: '🌻', name: 'Garden' },
  { mode: 'puzzle', tile: '🧩', name: 'Puzzles' },
  { mode: 'duel', tile: '🦊', name: 'Duel' },
  { mode: 'sandbox', tile: '🪄', name: 'Sandbox' },
] as const;

/** Rain on its gap sets off a chain under the sandbox's first rules. */
const FIRST_BOARD = '🔥 🌱 . 🌱\n. . 🌱 .';

export function ModePicker(): ReactElement {
  return (
    <Sheet icon="grid" label="Modes" title="Modes">
      {(close) => <Modes close={close} />}
    </Sheet>
  );
}

function Modes({ close }: { close: () => void }): ReactElement {
  const game = useEmojinos();
  const { session } = useTable();
  const { config } = useScene();
  const [shown, show] = useState(config.mode);

  function start(next: Partial<Config>): void {
    switchMode(game, session, next);
    close();
  }

  return (
    <>
      <div className="gh-emo-modes">
        {MODES.map(({ mode, tile, name }) => (
          <button
            key={mode}
            type="button"
            className="gh-choice"
            aria-pressed={mode === shown}
            onClick={() => {
              // The other two have more to choose.
              if (mode === 'garden') start({ mode });
              else if (mode === 'sandbox') start({ mode, board: FIRST_BOARD });
              else show(mode);
            }}
          >
            <Tile tile={tile} />
            <strong>{name}</strong>
          </button>
        ))}
      </div>
      {shown === 'puzzle' && (
        <LevelMap
          current={config.mode === 'puzzle' ? config.level : undefined}
          onChoose={(level) => {
            start({ mode: 'puzzle', level });
          }}
        />
      )}
      {shown === 'duel' && (
        <div className="gh-end-actions">
          <Button primary onClick={start.bind(null, { mode: 'duel', opponent: 'bot' })}>
            Against the bot
          </Button>
          <Button onClick={start.bind(null, { mode: 'duel', opponent: 'human' })}>
            Two players
          </Button>
        </div>
      )}
      <p className="gh-note">
        {shown === 'puzzle'
          ? 'One star for solving it, two in par, and three with no undo or hint.'
          : 'A garden, duel or sandbox that you leave waits for you to come back.'}
      </p>
    </>
  );
}
