import { machine, rules } from '@games/dig';
import { expect, test } from 'vitest';
import { stage } from '../../../testing/scene.fixture.ts';
import { character } from '../art/character.ts';
import { MEADOW } from '../art/grounds.ts';
import { MOLE } from '../art/skins.ts';
import { COLOURS } from '../art/tiles.tsx';
import { RaceScene } from './scene.ts';

const POSES = ['standing', 'stepping', 'digging', 'falling', 'cheering'];

function race({ run, isReduced, board = 'r R\nR B\nR Y\nB G\nG Y' } = {}) {
  const { session, frame } = stage(
    { rules, machine },
    { config: { board } },
    (own) =>
      new RaceScene(
        own,
        own.actor.getSnapshot().context.state,
        { skin: MOLE, ground: MEADOW },
        run,
      ),
    { isReduced },
  );
  function characterAfter(milliseconds, variant = 'plain') {
    const { find } = frame(milliseconds);
    return POSES.map((pose) => ({ pose, ...find(character(MOLE, pose, variant)) })).find(
      ({ drawing }) => drawing,
    );
  }
  return { session, frame, characterAfter };
}

test('a fall accelerates, and the landing squashes', () => {
  const { session, characterAfter } = race();
  session.play('dig');
  const frames = Array.from({ length: 30 }, () => characterAfter(16));
  const falling = frames.filter(({ pose }) => pose === 'falling');
  const drops = falling.slice(1).map(({ y }, index) => y - falling[index].y);
  expect(drops.length).toBeGreaterThan(2);
  expect(drops).toEqual(drops.toSorted((a, b) => a - b));
  expect(frames.find(({ pose }) => pose === 'standing').stretch[1]).toBeLessThan(0.9);
});

test('with reduced motion, the player neither shakes nor glides, and nothing crumbles', () => {
  const { session, frame, characterAfter } = race({ isReduced: true });
  session.play('dig');
  const frames = Array.from({ length: 30 }, () => characterAfter(16));
  expect(new Set(frames.map(({ y, stretch }) => `${y} ${stretch}`))).toEqual(
    new Set(['0 1,1', '300 1,1']),
  );
  session.play('dig');
  expect(frame(150).drawn.filter(({ opacity, scale }) => opacity ?? scale)).toEqual([]);
});

test.each([false, true])(
  'a lone tile cracks at once, and stays until its last blow (reduced motion: %s)',
  (isReduced) => {
    const { session, frame } = race({ isReduced, board: 'r G\nB Y\nG B' });
    const count = ({ drawn }, isIt) =>
      drawn.flatMap(({ drawing }) => drawing.shapes).filter(isIt).length;
    const isRed = ({ fill }) => fill === COLOURS.R.face;
    const isUnlit = ({ fill }) => fill === '#5e616d';
    session.play('dig');
    const frames = [0, 300, 400, 600].map((time) => frame(time));
    expect(frames.map((each) => count(each, isUnlit))).toEqual([4, 3, 1, 0]);
    expect(frames.map((each) => count(each, isRed))).toEqual([1, 1, 1, 0]);
  },
);

test('the ghost runs its own race, on the clock of this one', () => {
  const [from, to] = [
    { x: 0, y: 0 },
    { x: 0, y: 4 },
  ];
  const actions = [
    { type: 'digging', from, to: from, start: 0, end: 12 },
    { type: 'falling', from, to, start: 12, end: 24 },
  ];
  const { session, characterAfter } = race({ run: { start: from, actions } });
  expect(characterAfter(500, 'ghost').pose).toBe('standing');
  session.play('right');
  const poses = [100, 200, 200].map((time) => characterAfter(time, 'ghost').pose);
  expect(poses).toEqual(['digging', 'falling', 'cheering']);
});

test('a race that has not begun asks for no more frames', () => {
  const { session, frame } = race();
  expect(frame().goesOn).toBe(false);
  session.play('dig');
  expect(frame().goesOn).toBe(true);
});
