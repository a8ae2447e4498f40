import { expect, test } from 'vitest';
import { InputError, replay } from './index.ts';
import { NewerFormatError, parseRecord } from './kit.ts';
import { conformance, rig } from './testing/index.ts';
import { climb2Machine, climb2Rules, climbMachine, climbRules } from './toys.fixture.ts';

function climbed(machine, input, moves) {
  const { actor, settle } = rig(machine, input);
  for (let count = 0; count < moves; count++) {
    actor.send({ type: 'move', move: 'two' });
    settle();
  }
  return { actor, now: () => actor.getSnapshot().context };
}

// Long enough that undo and seek start from a checkpoint.
const old = climbed(climbMachine, { seed: 'a' }, 200).now().record;

conformance(climb2Rules, climb2Machine, [{}], { notation: true });

test('an older record replays as it did, and keeps its version', () => {
  expect(replay(climb2Rules, old).height).toBe(400);
  expect(parseRecord(climb2Rules, old)).toEqual(old);
  expect(replay(climb2Rules, { ...old, version: 2 }).height).toBe(600);
});

test('it is played on, undone and sought by its own rules', () => {
  const { actor, now } = climbed(climb2Machine, { record: old }, 1);
  expect([now().state.height, now().record.version]).toEqual([402, 1]);
  for (let count = 0; count < 101; count++) actor.send({ type: 'undo' });
  expect(now().state.height).toBe(200);
  actor.send({ type: 'seek', moves: 5 });
  expect(now().state.height).toBe(10);
});

test('a new game gets the latest rules, and undo brings the older game back', () => {
  const { actor, now } = climbed(climb2Machine, { record: old }, 0);
  actor.send({ type: 'restart' });
  expect(now().record.version).toBe(2);
  actor.send({ type: 'undo' });
  expect([now().record, now().state.height]).toEqual([old, 400]);
});

test.each([
  [{ seed: 'a' }, 1],
  [{ seed: 'a', config: { board: '5' } }, 2],
  [{ seed: 'a', version: 2 }, 2],
  [{ seed: 'b', version: 1 }, 1],
])('a restart with %j plays version %i', (event, version) => {
  const { actor, now } = climbed(climb2Machine, { record: old }, 0);
  actor.send({ type: 'restart', ...event });
  expect([now().record.version, now().state.version]).toEqual([version, version]);
});

test('a newer record is refused as newer, and a version that never was as damaged', () => {
  const newer = climbed(climb2Machine, {}, 1).now().record;
  expect(() => replay(climbRules, newer)).toThrow(NewerFormatError);
  for (const version of [0, 1.5, '1', undefined]) {
    const read = () => replay(climb2Rules, { ...old, version });
    expect(read).toThrow(InputError);
    expect(read).toThrow('record.version must be a whole number from 1 to 2');
  }
});
