import { act } from '@testing-library/react';
import { useState } from 'react';
import { describe, expect, test, vi } from 'vitest';
import { GAMES, open } from '../testing/games.fixture.tsx';
import { loaded, wait } from '../testing/mount.fixture.tsx';

const [g2048, dig, jam, emojinos] = GAMES;
const OWN = { storageKey: 'test', seed: undefined };

async function play(game, { id }) {
  const { rules } = await import(`../../../${id}/src/index.ts`);
  const state = game.position();
  const goesOn = (move) => rules.status(rules.play(state, move).state) === 'playing';
  act(() => game.send({ type: 'move', move: rules.moves(state).find(goesOn) }));
  wait(rules.tick ? 100 : 20_000);
  const { seed, config, moves } = game.record();
  expect(moves.length).toBeGreaterThan(0);
  return { seed, config, moves };
}

async function pick(game, dialog, option) {
  game.click(dialog);
  await loaded();
  game.click(option);
}

const unlock = (stars) =>
  localStorage.setItem('test:bubble-jam:adventure', JSON.stringify({ format: 1, stars }));

describe.each([
  [g2048, { mode: '6x6' }, { size: 6, spawns: 3 }, { mode: '4x4' }],
  [dig, { mode: 'deep' }, { difficulty: 'deep' }, { mode: 'easy' }],
  [jam, { mode: 'timed' }, { mode: 'timed' }, { mode: 'endless' }],
  [jam, { mode: 'adventure', level: 2 }, { level: 2 }, { mode: 'adventure', level: 1 }],
  [emojinos, { mode: 'puzzle', level: 28 }, { level: 28 }, { mode: 'puzzle', level: 27 }],
  [emojinos, { mode: 'sandbox' }, { mode: 'sandbox' }, { mode: 'garden' }],
])('the props of case %#', (entry, here, config, there) => {
  test('open the player’s own game, drop no other, and report nothing', async () => {
    unlock([1]);
    const onModeChange = vi.fn();
    const visit = (props) => open(entry, { ...OWN, ...props, onModeChange });
    const played = [];
    for (const props of [here, there]) {
      const game = visit(props);
      played.push(await play(game, entry));
      game.unmount();
    }
    expect(played[0].config).toMatchObject(config);
    for (const [props, expected] of [here, there, {}].map((each, at) => [
      each,
      played.at(at && 1),
    ])) {
      const game = visit(props);
      expect(game.record()).toMatchObject(expected);
      game.unmount();
    }
    expect(onModeChange).not.toHaveBeenCalled();
  });
});

test.each([
  [g2048, /^Board size/, /^3×/, { mode: '3x3' }],
  [dig, /^Difficulty/, /^Hard/, { mode: 'hard' }],
  [jam, /^Mode/, /^Timed/, { mode: 'timed' }],
  [emojinos, /^Mode/, /^Sandbox/, { mode: 'sandbox' }],
])('picker %# reports its choice once, and the app may pass it back', async (entry, ...rest) => {
  const [dialog, option, expected] = rest;
  const onModeChange = vi.fn();
  let actor;
  const props = { ...OWN, onModeChange, onActor: (own) => (actor = own) };
  const game = open(entry, props);
  await pick(game, dialog, option);
  const { record } = actor.getSnapshot().context;
  game.update({ ...props, ...expected });
  expect(onModeChange.mock.calls).toEqual([[expected]]);
  expect(actor.getSnapshot().context.record).toBe(record);
});

test.each([
  [jam, 'Adventure', { mode: 'adventure', level: 3 }],
  [emojinos, 'Puzzles', { mode: 'puzzle', level: 3 }],
])('level picker %# opens its level in an app that keeps it as state', async (entry, ...rest) => {
  const [option, expected] = rest;
  unlock([1, 1]);
  const heard = [];
  function App(props) {
    const [inPlay, setInPlay] = useState({});
    function onModeChange(now) {
      heard.push(now);
      setInPlay(now);
    }
    return <entry.Game {...props} {...inPlay} onModeChange={onModeChange} />;
  }
  const game = open({ Game: App }, OWN);
  await pick(game, /^Mode/, option);
  await loaded();
  game.click(/^Level 3\b/);
  expect([game.record().config, heard]).toEqual([expected, [expected]]);
});

test('a seed comes before the mode, and its game is reported as none', async () => {
  const onModeChange = vi.fn();
  const game = open(jam, { storageKey: 'test', mode: 'timed', onModeChange });
  expect(game.record()).toMatchObject({ seed: 'a', config: { mode: 'endless' } });
  await pick(game, /^Mode/, /^Timed/);
  await pick(game, /^Mode/, /^Endless/);
  expect(onModeChange.mock.calls).toEqual([[{ mode: 'timed' }], [{}]]);
});

test('Timed is a way out of a sprint', async () => {
  const game = open(jam, { config: { mode: 'timed', sprint: 3 } });
  await pick(game, /^Mode/, /^Timed/);
  expect(game.record().config).toEqual({ mode: 'timed' });
});

test('a locked level opens the furthest one, and says so', () => {
  unlock([3, 1]);
  const onModeChange = vi.fn();
  const game = open(jam, { ...OWN, mode: 'adventure', level: 9, onModeChange });
  expect(game.getByRole('alert').textContent).toContain('Level 9 is locked. Clear level 3 first.');
  expect(onModeChange.mock.calls).toEqual([[{ mode: 'adventure', level: 3 }]]);
});

test('another name for a mode is reported by the usual one', () => {
  const onModeChange = vi.fn();
  open(emojinos, { ...OWN, mode: 'puzzles', onModeChange });
  expect(onModeChange.mock.calls).toEqual([[{ mode: 'puzzle', level: 1 }]]);
});

test.each([
  [dig, { mode: 'constructor' }, '"easy", "classic", "hard", "deep", but got "constructor"'],
  [emojinos, { mode: 'puzzle', level: 29 }, 'from 1 to 28, but got 29'],
])('wrong props %# get their cause, and a way on', (entry, props, cause) => {
  const onModeChange = vi.fn();
  vi.spyOn(console, 'error').mockImplementation(() => undefined);
  const game = open(entry, { ...OWN, ...props, onModeChange });
  expect(game.getByRole('alert').textContent).toContain(cause);
  game.click('Play the standard game');
  expect([game.state(), onModeChange.mock.calls.length]).toEqual(['idle', 1]);
});
