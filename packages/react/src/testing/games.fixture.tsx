import { fireEvent } from '@testing-library/react';
import { Game2048 } from '../games/2048/index.ts';
import { BubbleJam } from '../games/bubble-jam/index.ts';
import { Dig } from '../games/dig/index.ts';
import { Emojinos } from '../games/emojinos/index.ts';
import { loadLazyParts, loadModeParts } from '../games/emojinos/lazy.ts';
import { mountGame, wait } from './mount.fixture.tsx';

// Emojinos fetches its speech at the first key, and the tests read it at once.
await Promise.all([loadLazyParts(), loadModeParts()]);

/** `move` has the keys of a first move from the seed `a`. `brief` is a game that one good move wins. */
export const GAMES = [
  {
    id: '2048',
    Game: Game2048,
    move: ['ArrowLeft'],
    brief: { board: '4 4 .\n. . .\n. . .', goal: 8 },
  },
  { id: 'dig', Game: Dig, move: ['Space'], brief: { board: 'r\nR\nG' } },
  {
    id: 'bubble-jam',
    Game: BubbleJam,
    move: ['Space'],
    brief: { board: 'R R', ammo: 'R' },
  },
  { id: 'emojinos', Game: Emojinos, move: ['ArrowUp', 'Enter'], brief: { level: 1 } },
];

export const keyOf = (code) => ({ code, key: code === 'Space' ? ' ' : code });

export function open({ Game, move }, props) {
  let actor;
  const game = mountGame(Game, { seed: 'a', onActor: (own) => (actor = own), ...props });

  function tap(key) {
    game.key(key);
    fireEvent.keyUp(document.activeElement, key);
  }

  return {
    ...game,
    tap,
    move: () => move.map(keyOf).forEach(tap),
    settle: () => wait(1200),
    record: () => actor.getSnapshot().context.record,
    position: () => actor.getSnapshot().context.state,
    send: (event) => actor.send(event),
  };
}
