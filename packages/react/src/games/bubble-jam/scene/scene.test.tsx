import { machine, rules } from '@games/bubble-jam';
import { bot } from '@games/bubble-jam/bot';
import { expect, test } from 'vitest';
import { stage } from '../../../testing/scene.fixture.ts';
import { drop, marble, mark } from '../art/marbles.ts';
import { label } from '../art/pops.ts';
import { AimController } from '../controls.ts';
import { FieldScene, particleCode } from './scene.ts';

await particleCode.load();

function show(board, options) {
  const config = { board, ammo: 'R Y Y' };
  const { session, frame } = stage(
    { rules, machine },
    { config },
    (own) => new FieldScene(own, new AimController(own)),
    options,
  );
  session.play(bot(session.actor.getSnapshot().context.state));
  return (count, milliseconds) => Array.from({ length: count }, () => frame(milliseconds));
}

const steps = (values) => values.slice(1).map((value, index) => value - values[index]);

test('at 200 frames a second, the chain glides between ticks', () => {
  const frames = show('B R R');
  frames(1, 20);
  const moved = steps(frames(20, 5).map(({ find }) => find(marble('B')).x));
  expect(moved).toEqual(Array(19).fill(expect.closeTo(0.285, 2)));
});

test('a shot slides into the chain with no jump', () => {
  const places = show('B G R G')(140, 5).map(({ drawn }) =>
    drawn.filter(({ drawing }) => drawing === marble('R')),
  );
  for (const [index, reds] of places.slice(1).entries()) {
    for (const red of reds) {
      expect(
        Math.min(...places[index].map(({ x, y }) => Math.hypot(x - red.x, y - red.y))),
      ).toBeLessThan(6.1);
    }
  }
});

test.each([false, true])('with reduced motion %s, a pop shows its points', (isReduced) => {
  const frames = show('B R R G', { isReduced })(60, 16);
  const all = (drawing) => frames.flatMap(({ find }) => find(drawing) ?? []);
  const points = all(label('+30', 'R'));
  expect(points.length).toBeGreaterThan(10);
  const moving = {
    floats: new Set(points.map(({ y }) => y)).size > 1,
    bursts: all(drop('R')).length > 0,
    rolls: all(mark('B')).some(({ stretch }) => stretch),
  };
  expect(Object.values(moving)).toEqual(Array(3).fill(!isReduced));
});
