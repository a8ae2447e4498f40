import { expect, test } from 'vitest';
import { picture, race, shaft } from './race.fixture.ts';
import { ticks } from './race.ts';
import { rules } from './rules.ts';
import { digTicks, medalTimes } from './versions.ts';

test('a lone tile goes and the player drops one row', () => {
  const start = shaft(`
    r G B Y
    G B Y R
    B Y R G`);
  const { after, state } = race(start, 'dig');
  expect(after).toBe(
    picture(`
    . G B Y
    g B Y R
    B Y R G`),
  );
  expect(rules.status(state)).toBe('playing');
});

test('the whole cluster goes, sideways and upward too', () => {
  const start = shaft(`
    r G R Y
    R R R B
    B G Y G
    Y B G R`);
  const { after, state } = race(start, 'dig');
  expect(after).toBe(
    picture(`
    . G . Y
    . . . B
    b G Y G
    Y B G R`),
  );
  expect(rules.status(state)).toBe('playing');
});

test('a diagonal neighbour stays', () => {
  const start = shaft(`
    r G B Y
    G R Y B
    B Y R G`);
  const { after, state } = race(start, 'dig');
  expect(after).toBe(
    picture(`
    . G B Y
    g R Y B
    B Y R G`),
  );
  expect(rules.status(state)).toBe('playing');
});

test('the player walks onto a covered tile but cannot dig it', () => {
  const start = shaft(`
    r G B Y
    G B Y R
    B Y R G`);
  const { after, state } = race(start, 'dig', 'right', 'dig');
  expect(after).toBe(
    picture(`
    . G B Y
    G b Y R
    B Y R G`),
  );
  expect(rules.status(state)).toBe('playing');
});

test('walking past a covered tile to an open one', () => {
  const start = shaft(`
    R . B .
    G y R B
    B G Y R
    Y B G Y`);
  const { after, state } = race(start, 'right', 'right', 'dig');
  expect(after).toBe(
    picture(`
    R . B .
    G Y R .
    B G Y r
    Y B G Y`),
  );
  expect(rules.status(state)).toBe('playing');
});

test('walking into a hole is a fall', () => {
  const start = shaft(`
    r . B Y
    G . Y R
    B . R G
    Y B G R
    R G B Y`);
  const { after, state } = race(start, 'right');
  expect(after).toBe(
    picture(`
    R . B Y
    G . Y R
    B . R G
    Y b G R
    R G B Y`),
  );
  expect(rules.status(state)).toBe('playing');
});

test('the walls block a step', () => {
  const start = shaft(`
    r G B Y
    G B Y R
    B Y R G`);
  const { after, state } = race(start, 'left');
  expect(after).toBe(
    picture(`
    r G B Y
    G B Y R
    B Y R G`),
  );
  expect(rules.status(state)).toBe('playing');
});

test('tiles hang when those under them go', () => {
  const start = shaft(`
    r G B Y
    R R R R
    B Y G B
    Y B R G`);
  const { after, state } = race(start, 'dig');
  expect(after).toBe(
    picture(`
    . G B Y
    . . . .
    b Y G B
    Y B R G`),
  );
  expect(rules.status(state)).toBe('playing');
});

test('a cluster that reaches the bottom ends the race', () => {
  const start = shaft(`
    r G B Y
    R B Y G
    R Y G B`);
  const { after, state } = race(start, 'dig');
  expect(after).toBe(
    picture(`
    . G B Y
    . B Y G
    @ Y G B`),
  );
  expect(rules.status(state)).toBe('won');
});

const column = (tiles, version) => shaft(tiles.split(' ').join('\n'), version);
const LONE = digTicks({ version: 2 }, 1);
const DROP = ticks.fall + ticks.row;

test('the timer runs from the first move to the bottom row, in whole milliseconds', () => {
  const start = column('r G B');
  expect(rules.tick(start).state).toEqual(start);
  const waited = rules.tick(race(start, 'dig').state).state;
  const { state } = race(waited, 'dig');
  expect([state.time, rules.score(state)]).toEqual([2 * (LONE + DROP) + 1, 2150]);
  expect([rules.tick(state).state, rules.moves(state)]).toEqual([state, []]);
});

test.each([
  [1, [12, 12, 12, 12, 12]],
  [2, [60, 48, 24, 12, 12]],
])('in version %i, clusters of one to five tiles take %j ticks', (version, expected) => {
  const digOf = (size) => rules.play(column(`r ${'R '.repeat(size - 1)}G`, version), 'dig');
  expect([1, 2, 3, 4, 5].map((size) => digOf(size).state.action.end)).toEqual(expected);
});

test('a state that was stored with no version plays by the first', () => {
  expect(rules.play({ ...column('r G'), version: undefined }, 'dig').state.action.end).toBe(12);
});

test('each version has its own medals, which go by the hundredths that are shown', () => {
  expect([1, 2].map((version) => medalTimes({ version }, 8000).join(' '))).toEqual([
    'gold,8809 silver,9769 bronze,12809',
    'gold,13209 silver,17609 bronze,23609',
  ]);
});

test('a step costs at least a quarter of a quick dig, and a busy player takes no move', () => {
  const { state } = rules.play(shaft('r G\nB Y'), 'right');
  expect(4 * state.action.end).toBeGreaterThanOrEqual(ticks.dig + DROP);
  expect(rules.moves(state)).toEqual([]);
});

test('a dig reports the distance of each tile along the cluster', () => {
  const [{ cells }] = race(shaft('r G R\nR R R\nB B B'), 'dig').effects;
  expect(cells.map(({ x, y, distance }) => `${x},${y}:${distance}`).join(' ')).toBe(
    '0,0:0 0,1:1 1,1:2 2,1:3 2,0:4',
  );
});

test('a rock takes three digs, and no other rock goes with it', () => {
  const start = shaft('k K\nK G\nB G');
  expect([1, 2, 3].map((count) => race(start, ...Array(count).fill('dig')).after)).toEqual([
    'j K\nK G\nB G',
    'i K\nK G\nB G',
    '. K\nk G\nB G',
  ]);
});

test('a hazard stuns whoever touches it, and is gone', () => {
  const { types, time, after } = race(column('r H G B'), 'dig');
  expect([types, after]).toEqual(['dig fall land blast fall land', '.\n.\ng\nB']);
  expect(time).toBe(LONE + 2 * DROP + ticks.stun);
});

test.each([
  [1, ticks.drilling, ticks.dig],
  [2, 36, LONE],
])('in version %i a drill digs faster until it runs out', (version, drilling, plain) => {
  let { state } = race(shaft('r D\nG B\nY G\nR B', version), 'right');
  const nextDig = () => rules.play(state, 'dig').effects[0].ticks;
  expect(nextDig()).toBe(drilling);
  while (state.time < ticks.step + ticks.drill - 1) ({ state } = rules.tick(state));
  expect(nextDig()).toBe(drilling);
  ({ state } = rules.tick(state));
  expect(nextDig()).toBe(plain);
});

test('a shield stops a hazard, and breaks a rock in one dig', () => {
  const { time, state } = race(column('r S H K B'), 'dig', 'dig');
  expect([rules.status(state), time]).toEqual(['won', LONE + 24 + 4 * DROP]);
});

test('a player who is placed in the air starts where they land', () => {
  const start = column('@ . G B');
  expect([rules.draw(start), start.time]).toEqual(['.\n.\ng\nB', null]);
});
