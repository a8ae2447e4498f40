import * as g2048 from '@games/2048';
import * as jam from '@games/bubble-jam';
import { bot as jamBot } from '@games/bubble-jam/bot';
import { replay } from '@games/core';
import * as dig from '@games/dig';
import { bot as digBot } from '@games/dig/bot';
import * as emojinos from '@games/emojinos';
import { bot as planner } from '@games/emojinos/bot';
import { fireEvent, within } from '@testing-library/react';
import { useState } from 'react';
import { describe, expect, test } from 'vitest';
import { Game2048 } from '../games/2048/index.ts';
import { BubbleJam } from '../games/bubble-jam/index.ts';
import { Dig } from '../games/dig/index.ts';
import { Emojinos } from '../games/emojinos/index.ts';
import { mountGame, wait } from '../testing/mount.fixture.tsx';
import { recordOf } from '../testing/record.fixture.ts';
import { ReplayControls } from './index.ts';

function view(Game, record) {
  let shown;
  function Viewer() {
    const [actor, setActor] = useState();
    return (
      <>
        <Game record={record} readOnly onActor={(next) => setActor((shown = next))} />
        {actor && <ReplayControls actor={actor} />}
      </>
    );
  }
  const viewer = mountGame(Viewer);
  const controls = within(viewer.getByRole('group', { name: 'Replay' }));
  return {
    ...viewer,
    click: (name) => fireEvent.click(controls.getByRole('button', { name })),
    context: () => shown.getSnapshot().context,
    scrub: (value) => fireEvent.change(viewer.getByRole('slider'), { target: { value } }),
    isPlaying: () => viewer.queryByRole('button', { name: 'Play' }) === null,
  };
}

const first = (state) => g2048.rules.moves(state)[0];
const DUEL = { mode: 'duel', opponent: 'bot' };

describe.each([
  ['2048', Game2048, g2048.rules, recordOf(g2048.rules, first, 8)],
  ['Dig', Dig, dig.rules, recordOf(dig.rules, digBot, Infinity)],
  ['Bubble Jam', BubbleJam, jam.rules, recordOf(jam.rules, jamBot, 8)],
  ['Emojinos', Emojinos, emojinos.rules, recordOf(emojinos.rules, planner, 4)],
  ['a duel', Emojinos, emojinos.rules, recordOf(emojinos.rules, planner, 4, DUEL)],
])('%s', (_, Game, rules, record) => {
  test('plays from the start to the very end, at 16×, and stops', () => {
    const viewer = view(Game, record);
    expect(viewer.moves()).toBeLessThanOrEqual(1);
    for (let press = 0; press < 5; press++) viewer.click('Faster');
    expect(viewer.getByRole('group', { name: 'Speed' }).textContent).toBe('16×');

    wait(3000);
    expect(viewer.context().record).toEqual(record);
    expect(viewer.context().state).toEqual(replay(rules, record));
    expect(viewer.isPlaying()).toBe(false);
  });

  test('stands still when paused, takes no key, and steps both ways', () => {
    const viewer = view(Game, record);
    wait(300);
    viewer.click('Pause');
    viewer.scrub(0);
    viewer.key({ key: 'ArrowDown', code: 'ArrowDown' });
    wait(5000);
    expect(viewer.context().record).toMatchObject({ moves: [], ticks: 0 });

    viewer.click('Step forward');
    wait(20_000);
    // A duel's bot answers within the step.
    const stepped = record.config.mode === 'duel' ? 2 : 1;
    expect(viewer.moves()).toBe(stepped);
    viewer.click('Step back');
    wait(20_000);
    expect(viewer.moves()).toBe(stepped - 1);
    expect(viewer.context().present.record).toEqual(record);
  });
});

test('a clocked game is scrubbed by tenths of a second, and 0.25× takes four times as long', () => {
  const viewer = view(Dig, recordOf(dig.rules, digBot, Infinity));
  for (let press = 0; press < 3; press++) viewer.click('Slower');
  viewer.scrub(25);
  expect(viewer.context().record.ticks).toBe(150);
  wait(4000);
  expect(viewer.context().record.ticks).toBe(210);
});

test('a game with time but no move is replayed too', () => {
  const record = { ...recordOf(jam.rules, jamBot, 0), ticks: 30 };
  const viewer = view(BubbleJam, record);
  wait(1000);
  expect(viewer.context().record).toEqual(record);
  viewer.click('Play');
  expect(viewer.context().record.ticks).toBe(1);
});

test('two sets of controls share one replay, which outlasts either', () => {
  function Viewer({ count }) {
    const [actor, setActor] = useState();
    return (
      <>
        <Game2048 record={record} readOnly onActor={setActor} />
        {actor &&
          Array.from({ length: count }, (_, key) => <ReplayControls key={key} actor={actor} />)}
      </>
    );
  }
  const record = recordOf(g2048.rules, first, 8);
  const viewer = mountGame(Viewer, { count: 2 });
  viewer.update({ count: 1 });
  wait(10_000);
  viewer.click('Step back');
  expect(viewer.moves()).toBe(7);
});

test('a long chain of Emojinos is computed between frames', () => {
  const config = { rules: '🔥 🌱 -> 🔥 🔥', board: '🌱'.repeat(161) };
  const record = recordOf(emojinos.rules, () => ({ tile: '🔥', x: 80, y: -1 }), 1, config);
  const viewer = view(Emojinos, record);
  wait(0);
  expect(viewer.moves()).toBe(0);
  wait(10);
  expect(viewer.moves()).toBe(1);
});
