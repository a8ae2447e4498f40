import { act } from '@testing-library/react';
import { describe, expect, test, vi } from 'vitest';
import { plugIn } from '../testing/gamepad.fixture.ts';
import { GAMES, open } from '../testing/games.fixture.tsx';
import { loaded } from '../testing/mount.fixture.tsx';

const played = vi.hoisted(() => []);
vi.mock('../sound/speaker.ts', () => ({
  openSpeaker: (_, subscribe) => subscribe(({ name }) => played.push(name)),
}));

/** A config, the moves that lead to a refusal, and what a screen reader then says. */
const CASES = {
  2048: [{ board: '2 . .\n. . .\n. . .' }, ['left'], 'Nothing can move left.'],
  dig: [{ board: 'r G\nG B' }, ['left'], 'The wall is there.'],
  'bubble-jam': [{}, Array(9).fill({ shoot: 0 }), ''],
  emojinos: [{ mode: 'sandbox', board: '🌱' }, [{ tile: '🌱', x: 0, y: 0 }], 'That cell is taken.'],
};

describe.each(GAMES)('$id', (entry) => {
  test('a refused move reaches the player once, from the machine, whoever sent it', async () => {
    const [config, moves, said] = CASES[entry.id];
    plugIn();
    const game = open(entry, { config });
    await loaded();
    played.length = 0;
    for (const move of moves) act(() => game.send({ type: 'move', move }));
    expect(game.said().trim()).toBe(said);
    expect(played.filter((name) => /refusal|stuck/.test(name))).toHaveLength(1);
  });
});
