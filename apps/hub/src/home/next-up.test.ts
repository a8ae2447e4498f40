import { afterEach, expect, test, vi } from 'vitest';
import { games } from '../game-list.ts';
import { readProgress } from '../modes/progress.ts';
import { nextUp } from './next-up.ts';

const NOW = new Date('2027-01-10T12:00').getTime();
const [HOUR, DAY] = [3_600_000, 86_400_000];
const ALL = games.map(({ id }) => id);

const save = (game, config, ago, isOver = false) => ({ game, config, savedAt: NOW - ago, isOver });
const stars = (puzzles, adventure) => ({
  'emojinos:puzzles': { stars: puzzles },
  'bubble-jam:adventure': { stars: adventure },
});
const BEGUN = stars([3, 2], [1]);
const OLD_5X5 = save('2048', { size: 5 }, 2 * DAY);

function progressOf(stored, saves = []) {
  vi.stubGlobal('localStorage', {
    getItem(path) {
      const value = stored[path.replace('game-hub:', '')];
      return value ? JSON.stringify({ format: 1, ...value }) : null;
    },
  });
  vi.stubGlobal('window', globalThis);
  return games.map((game) => readProgress(game, saves));
}

afterEach(() => vi.unstubAllGlobals());

// prettier-ignore
test.each([
  ['a newcomer', {}, 'Start here', 'emojinos/?mode=puzzle&level=1'],
  ['one puzzle solved', { stored: stars([3], []) }, 'Try something new', 'bubble-jam/?mode=adventure&level=1'],
  ['a game left today', { streak: 4, saves: [save('dig', { difficulty: 'deep' }, HOUR)] }, 'Where you left off', 'dig/?mode=deep'],
  ['a level left today', { stored: BEGUN, saves: [save('emojinos', { mode: 'puzzle', level: 9 }, HOUR)] }, 'Where you left off', 'emojinos/?mode=puzzle&level=9'],
  ['a duel left today', { saves: [save('emojinos', { mode: 'duel', opponent: 'bot', strength: 'hard' }, HOUR)] }, 'Where you left off', 'emojinos/?mode=duel-hard'],
  ['a daily left since', { saves: [save('2048', { size: 4 }, HOUR)], begun: [{ game: 'dig', savedAt: NOW }] }, 'Where you left off', 'dig/?daily=2027-01-10'],
  ['a streak at stake', { streak: 4, saves: [OLD_5X5] }, 'Keep your 4-day streak', '2048/?daily=2027-01-10'],
  ['no daily yet', { stored: BEGUN, saves: [OLD_5X5] }, 'Today’s daily', '2048/?daily=2027-01-10'],
  ['an older game', { stored: BEGUN, saves: [OLD_5X5], done: ['dig'] }, 'Where you left off', '2048/?mode=5x5'],
  ['only a sandbox', { stored: BEGUN, saves: [save('emojinos', { mode: 'sandbox' }, HOUR)], done: ['dig'] }, 'Your next level', 'emojinos/?mode=puzzle&level=3'],
  ['a level just won', { stored: BEGUN, saves: [save('bubble-jam', { mode: 'adventure', level: 1 }, HOUR, true)], done: ['dig'] }, 'Your next level', 'bubble-jam/?mode=adventure&level=2'],
  ['one star missing', { stored: stars(Array(28).fill(3).with(6, 2), Array(28).fill(3)), done: ALL }, 'Your next level', 'emojinos/?mode=puzzle&level=7'],
  ['the last level of an earlier release won', { stored: stars(Array(28).fill(3), Array(14).fill(3)), done: ALL }, 'Your next level', 'bubble-jam/?mode=adventure&level=15'],
  ['every star', { stored: stars(Array(28).fill(3), Array(28).fill(3)), done: ['2048'] }, 'Today’s daily', 'dig/?daily=2027-01-10'],
  ['everything done', { stored: stars(Array(28).fill(3), Array(28).fill(3)), done: ALL }, 'One more go', '2048/'],
])('%s', (_, { stored = {}, saves, ...today }, reason, address) => {
  const next = nextUp(progressOf(stored, saves), { now: NOW, streak: 0, done: [], begun: [], ...today });
  expect(next).toMatchObject({ reason, address });
});

test('an assisted score is no best, and damaged lists count as none', () => {
  const entries = [null, { score: 90, assisted: true }, { score: 40, assisted: false }];
  const [{ modes }, , jam, emojinos] = progressOf({
    'scores:2048-3x3': { entries },
    'scores:2048-4x4': { entries: 7 },
    ...stars('many', [3, '2', 99, 1]),
  });
  expect([modes[0].best, modes[1].best]).toEqual([40, undefined]);
  expect([jam.modes[0].stars, jam.modes[0].level, emojinos.isNew]).toEqual([4, 2, true]);
});
