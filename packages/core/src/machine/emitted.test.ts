import { expect, test } from 'vitest';
import { rig } from '../testing/index.ts';
import { climbMachine, hopMachine } from '../toys.fixture.ts';

function listen(machine, board) {
  const game = rig(machine, { config: { board } });
  const heard = [];
  game.actor.on('*', (event) => heard.push(event));
  /** What some events make the machine emit. */
  function send(...events) {
    for (const event of events)
      game.actor.send(typeof event === 'string' ? { type: event } : event);
    return heard.splice(0);
  }
  return { ...game, send };
}
const move = (move) => ({ type: 'move', move });

test('a move and its redo are each emitted once, with their effects', () => {
  const { send, settle } = listen(climbMachine, '0');
  const effects = [{ type: 'rung' }];
  const played = [
    { type: 'moved', move: 'one', effects, isReplay: false },
    { type: 'effects', effects },
  ];
  expect(send(move('one'))).toEqual(played);
  settle();
  expect(send('undo', 'redo')).toEqual([{ type: 'replaced', cause: 'undo' }, ...played]);
});

test('a listener sees the snapshot that holds the change', () => {
  const { actor, send } = listen(climbMachine, '0');
  let height;
  actor.on('moved', () => (height = actor.getSnapshot().context.state.height));
  send(move('two'));
  expect(height).toBe(2);
});

test('a move that is not taken is refused each time, and `can` stays false for it', () => {
  const { actor, send } = listen(hopMachine, '0');
  const hop = move('hop');
  expect(send(hop, hop, hop).map(({ type }) => type)).toEqual([
    'moved',
    'effects',
    'refused',
    'refused',
  ]);
  expect(actor.getSnapshot().can(hop)).toBe(false);
  expect(send('tick', 'pause')).toEqual([]);
  expect(send(hop)).toEqual([{ type: 'refused', move: 'hop' }]);
});

test('a legal move is refused while the machine takes none, and a malformed one is rejected', () => {
  const { send } = listen(climbMachine, '0');
  send(move('two'));
  expect(send(move('one'), move('three')).map(({ type }) => type)).toEqual(['refused', 'rejected']);
});

test('each way to another position is a replacement, with its cause', () => {
  const { send } = listen(climbMachine, '0');
  send(move('one'));
  const events = [{ type: 'seek', moves: 0 }, 'branch', 'assist', 'restart', 'undo'];
  expect(send(...events).map(({ cause }) => cause)).toEqual(['seek', 'start', 'load']);
});

test('a seek to where the game is replaces nothing', () => {
  const { send } = listen(climbMachine, '0');
  send(move('one'));
  expect(send({ type: 'seek', moves: 1 })).toEqual([]);
});

test('the end is emitted by the move or the tick that decides it, and not by opening it', () => {
  const ended = { type: 'ended', status: 'won', isReplay: false };
  const climb = listen(climbMachine, '999');
  expect(climb.send(move('one')).at(-1)).toEqual(ended);
  const { record } = climb.actor.getSnapshot().context;
  expect(climb.send({ type: 'load', record })).toEqual([{ type: 'replaced', cause: 'load' }]);

  const hop = listen(hopMachine, '19');
  hop.send(move('hop'), 'tick', 'tick');
  expect(hop.send('tick', 'tick')).toEqual([ended]);
});

test('play in the past is a replay until it departs from the record', () => {
  const { send, settle } = listen(climbMachine, '999');
  send(move('one'));
  settle();
  const marksOf = (played) =>
    send({ type: 'seek', moves: 0 }, move(played))
      .filter((event) => 'isReplay' in event)
      .map(({ isReplay }) => isReplay);
  expect([marksOf('one'), marksOf('two')]).toEqual([
    [true, true],
    [false, false],
  ]);
});
