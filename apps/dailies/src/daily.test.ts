import { Random } from '@games/core/kit';
import { rules as emojinos } from '@games/emojinos';
import { bot } from '@games/emojinos/bot';
import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { skipsOn } from './emojinos-skips.ts';
import { attempt } from './emojinos.ts';
import { bestOf, dayOfSeed, isDaily, loadDaily, outcomeOf, twistName } from './index.ts';

const TWISTS = { 2048: 6, dig: 5, 'bubble-jam': 7, emojinos: 6 };

/** One day of each twist. */
const dailiesOf = (game) =>
  Promise.all(
    Array.from({ length: TWISTS[game] }, (_, at) => loadDaily(game, `2027-01-0${at + 1}`)),
  );

// A change of these changes what players have played and posted. Never regenerate them.
test.each([
  ['2048', 1, '9938c43da567e932'],
  ['dig', 2, '841b6e8fcc4bab29'],
  ['bubble-jam', 2, '95b0e456e72bdacb'],
  ['emojinos', 2, 'd2cce53379f641af'],
])('the dailies of %s are as released', async (game, version, digest) => {
  const dailies = await dailiesOf(game);
  const text = JSON.stringify(
    dailies.map(({ twist, seed, config, par, medals }) => [twist, seed, config, par, medals]),
  );
  expect(dailies[0].since).toBe(version);
  expect(createHash('sha1').update(text).digest('hex').slice(0, 16)).toBe(digest);
});

test.each(Object.keys(TWISTS))('%s has a twist a day, and medals in order', async (game) => {
  const dailies = await dailiesOf(game);
  expect(new Set(dailies.map(({ twist }) => twist)).size).toBe(TWISTS[game]);
  for (const { rules, config, twist, medals } of dailies) {
    const sign = bestOf(game) === 'highest' ? 1 : -1;
    expect(sign * medals.gold).toBeGreaterThan(sign * medals.silver);
    expect(sign * medals.silver).toBeGreaterThan(sign * medals.bronze);
    // So it enters no mode's list of bests.
    expect(rules.ranking(config)).toBeUndefined();
    expect(rules.parseConfig(config)).toEqual(config);
    expect(twist.length).toBeLessThanOrEqual(24);
  }
});

const after = (state, move) => emojinos.play(state, move).state;

function isSolvable(state, tiles) {
  if (emojinos.status(state) === 'won') return true;
  return (
    tiles > 0 && emojinos.moves(state).some((move) => isSolvable(after(state, move), tiles - 1))
  );
}

test('a puzzle is solved in par, and in no fewer tiles', async () => {
  for (const { config, seed, par } of await dailiesOf('emojinos')) {
    let state = emojinos.start(config, seed);
    expect(isSolvable(state, par - 1)).toBe(false);
    for (let placed = 0; placed < par; placed++) state = after(state, bot(state));
    expect([emojinos.status(state), config.puzzle.par]).toEqual(['won', par]);
  }
});

function firstAttempt(day, random) {
  const work = attempt(day, random);
  for (;;) {
    const { done, value } = work.next();
    if (done) return value;
  }
}

test.each(['2026-12-25', '2027-08-15', '2028-11-30'])(
  'on %s the skips lead straight to the puzzle that the whole search finds',
  (day) => {
    const [searching, skipping] = [0, 1].map(() => Random.fromSeed(`emojinos ${day}`));
    let found;
    while (!found) found = firstAttempt(day, searching);
    for (let left = skipsOn(day); left > 0; left--) skipping.below(1);
    expect(firstAttempt(day, skipping)).toEqual(found);
  },
);

test('a day outside the table of skips has none', () => {
  expect(['2026-11-30', '2100-01-01'].map(skipsOn)).toEqual([0, 0]);
});

test('a medal is won at its mark, and never with help', async () => {
  const jam = await loadDaily('bubble-jam', '2027-01-01');
  const { gold, bronze } = jam.medals;
  const medalOf = (score, assisted) => outcomeOf(jam, { score }, { assisted }).medal;
  expect([gold, gold - 1, bronze, bronze - 1].map((score) => medalOf(score))).toEqual([
    'gold',
    'silver',
    'bronze',
    undefined,
  ]);
  expect(outcomeOf(jam, { score: gold }, { assisted: true })).toEqual({ result: gold });
});

test('a puzzle that is not solved has no result', async () => {
  const daily = await loadDaily('emojinos', '2027-01-01');
  const state = { ...emojinos.start(daily.config, daily.seed), players: [{ hand: [], score: 9 }] };
  expect(outcomeOf(daily, state, { moves: [] })).toEqual({});
});

test('Dig’s daily ends after three minutes, with no result', async () => {
  const daily = await loadDaily('dig', '2027-01-06');
  const { rules, config, seed } = daily;
  let { state } = rules.play(rules.start(config, seed), 'left');
  for (let tick = 0; tick < 200 * 60; tick++) ({ state } = rules.tick(state));
  expect([rules.status(state), rules.score(state)]).toEqual(['lost', 180_000]);
  expect(outcomeOf(daily, state, {})).toEqual({});
  expect(rules.parseConfig(config)).toEqual(config);
});

test('a record is a try only with the day’s seed, config and version', async () => {
  const daily = await loadDaily('bubble-jam', '2027-01-01');
  const record = { seed: daily.seed, config: daily.config, version: 2 };
  const others = [{ seed: 'twist-2027-01-08' }, { config: { mode: 'timed' } }, { version: 1 }];
  expect([2, 3].map((version) => isDaily(daily, { ...record, version }))).toEqual([true, true]);
  expect(others.filter((other) => isDaily(daily, { ...record, ...other }))).toEqual([]);
});

test('any real day has a twist, and a game that was added has none', async () => {
  expect(twistName('dig', '1969-12-31')).toBe(twistName('dig', '1970-01-05'));
  expect(['twist-2028-02-29', 'twist-2027-02-29', 'daily-2027-01-01'].map(dayOfSeed)).toEqual([
    '2028-02-29',
    undefined,
    undefined,
  ]);
  expect(await loadDaily('constructor', '2027-01-01')).toBeUndefined();
});
