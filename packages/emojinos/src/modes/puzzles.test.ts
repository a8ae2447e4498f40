import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { GREEDY } from '../bot/check.ts';
import { bot } from '../bot/index.ts';
import { solve } from '../bot/solve.ts';
import { levels, levelsOf, rules } from '../index.ts';

const start = (level, version, board) =>
  rules.start(rules.parseConfig({ mode: 'puzzle', level, board }), '', version);
const numberedIn = (version) =>
  levelsOf(version).map((level, index) => ({ ...level, version, number: index + 1 }));
const [released, latest] = [1, rules.version].map(numberedIn);
const replaced = released.filter(({ name }, index) => name !== levels[index].name);
const stepsOf = (effects) => effects.filter(({ type }) => type === 'rewrite').length;

test('there are 28 levels, and no two puzzles of any version share a name', () => {
  const names = [...latest, ...replaced].map(({ name }) => name);
  expect([levels.length, new Set(names).size]).toEqual([28, names.length]);
});

test('the levels of version 1 are as released', () => {
  const setups = levelsOf(1).map((level, index) => {
    const { rules: list, fence, tiles, goal, players } = start(index + 1, 1);
    return [level, list, fence, tiles, goal, players[0].hand];
  });
  // The digest of the levels of release 0.1.0. Never regenerate it.
  expect(createHash('sha1').update(JSON.stringify(setups)).digest('hex')).toBe(
    '6b11f17cd2e9596be4ff3094839ef06b73ba33c5',
  );
});

test.each([...latest, ...replaced])(
  'hints solve level $number of version $version, $name, in par',
  ({ number, version, par }) => {
    let state = start(number, version);
    let placed = 0;
    for (let move = bot(state); move; move = bot(state), placed++) {
      state = rules.play(state, move).state;
    }
    expect([rules.status(state), placed]).toEqual(['won', par]);
  },
);

test('the last seven levels take four or five moves', () => {
  expect(levels.slice(-7).map(({ par }) => par)).toEqual([4, 4, 4, 4, 5, 5, 5]);
});

test.each(latest.slice(-7))('level $number needs a chain of four steps', ({ number }) => {
  expect(solve(start(number), (effects) => stepsOf(effects) < 4)).toBeUndefined();
});

/** The exact chance for a player who takes a win, or else any of the moves that rate highest. */
function chanceOf(state, rate) {
  const steps = rules.moves(state).map((move) => rules.play(state, move));
  if (steps.some((step) => rules.status(step.state) === 'won')) return 1;
  const most = Math.max(...steps.map(rate));
  const best = steps.filter((step) => rate(step) === most);
  return best.reduce((sum, step) => sum + chanceOf(step.state, rate) / best.length, 0);
}

test.each(Object.entries(GREEDY))(
  'past level 5, taking %s fails three tries in four',
  (_, rate) => {
    const easy = latest.slice(5).filter(({ number }) => chanceOf(start(number), rate) > 0.25);
    expect(easy).toEqual([]);
  },
);

test('a board that fitted a level of version 1 still fits, and so does each level’s own', () => {
  for (const { number } of latest) {
    const [before, now] = [start(number, 1).fence, start(number).fence];
    const board = `${'🪨'.repeat(before.width)}\n`.repeat(before.height);
    expect(start(number, undefined, board).fence).toEqual(before);
    expect(start(number, undefined, '🪨').fence).toEqual(now);
  }
});

test('a puzzle is lost with its last tile, and has no hint once it cannot be solved', () => {
  const { state: wasted } = rules.play(start(2), { tile: '🌧️', x: 0, y: 0 });
  expect([rules.status(wasted), rules.moves(wasted)]).toEqual(['lost', []]);
  const { state: stuck } = rules.play(start(6), { tile: '🌧️', x: 0, y: 0 });
  expect([rules.status(stuck), bot(stuck)]).toEqual(['playing', undefined]);
});

const OWN = {
  board: '🌱 . .\n. . .',
  puzzle: { rules: ['rain'], hand: '🌧 🌱', make: '🌻', par: 1 },
};

test('a puzzle of one’s own has its board’s fence, and its rules, hand and goal', () => {
  const config = rules.parseConfig(OWN);
  expect([config.level, rules.parseConfig(config)]).toEqual([0, config]);
  const state = rules.start(config, '');
  expect([state.fence, state.players[0].hand]).toEqual([{ width: 3, height: 2 }, ['🌧️', '🌱']]);
  expect(rules.status(rules.play(state, bot(state)).state)).toBe('won');
});

test('its rules may be typed, and one that is built in keeps its story', () => {
  const puzzle = { ...OWN.puzzle, rules: ['🐌🌱→.🐌', '🌱 🌧 -> 🌻 . +1 # mine'], title: '<b>' };
  const config = rules.parseConfig({ ...OWN, puzzle });
  expect(config.puzzle).toMatchObject({
    rules: ['🐌 🌱 -> . 🐌', '🌱 🌧️ -> 🌻 . +1'],
    title: '<b>',
  });
  expect(rules.parseConfig(config)).toEqual(config);
  const stories = rules.start(config, '').rules.map(({ story }) => story);
  expect(stories).toEqual([undefined, 'Rain grows a sapling into a sunflower.']);
});

test.each([
  [{ board: undefined }, {}, 'config.board must be text'],
  [{ level: 3 }, {}, 'config.level must be 0'],
  [{}, { rules: ['toString'] }, 'config.puzzle.rules must be one of "rain"'],
  [{}, { hand: 'rain' }, 'config.puzzle.hand must be one tile'],
  [{}, { make: '🌻'.repeat(6) }, 'config.puzzle.make has 6 entries. The limit is 5.'],
  [{}, { rules: ['🌱 -> 🌻 .'] }, 'Both sides need the same number'],
  [{}, { rules: ['🌱 -> 🌻\n🌻 -> 🌱'] }, 'config.puzzle.rules must be one of "rain"'],
  [{}, { rules: Array(21).fill('rain') }, 'config.puzzle.rules has 21 entries. The limit is 20.'],
  [{}, { title: 'a'.repeat(61) }, 'config.puzzle.title has 61 characters. The limit is 60.'],
  [{ board: '.......' }, {}, 'config.board is 7×1 cells, but the fence holds 6×6.'],
  [{ board: '.'.repeat(1e6) }, {}, 'The limit is 2000.'],
  [{}, { par: undefined }, 'config.puzzle.par must be a whole number from 1 to 5'],
])('such a puzzle is refused in case %#', (config, puzzle, message) => {
  const input = { ...OWN, ...config, puzzle: { ...OWN.puzzle, ...puzzle } };
  expect(() => rules.parseConfig(input)).toThrow(message);
});
