import { Random } from '@games/core/kit';
import { addDays, startOf } from '../calendar.ts';
import { games } from '../game-list.ts';
import { BOARDS } from './code.ts';

export const TODAY = '2026-12-25';

/** The history's entry for a daily challenge. */
export const dailyEntry = (day, game, medal, fields) => ({
  ...{ game, at: startOf(day) + 3_600_000, deal: `${game.slice(0, 2)}${day}`, story: `${medal}` },
  ...{ mode: 'Daily', best: 'highest', score: 1240, status: 'won', moves: 9, ticks: 0 },
  ...{ assisted: false, daily: day, calendar: 'local', par: 1000, result: 1240, medal, ...fields },
});

/**
 * The progress of someone who began `days` ago.
 *
 * @param chance That of playing on a day, in percent.
 * @param boards How many of the score lists have a best.
 * @param levels How many levels of Bubble Jam and of Emojinos have stars.
 */
function player({ days, chance = 100, boards, levels }) {
  const random = Random.fromSeed(`player ${days}`);
  const progress = { results: {}, streaks: [], stars: {}, bests: {}, medals: 0 };
  for (let back = days - 1; back >= 0; back--) {
    if (random.below(100) >= chance) continue;
    const day = addDays(TODAY, -back);
    const marks = games.map(({ id }) => [id, random.pick(['played', 'bronze', 'silver', 'gold'])]);
    progress.results[day] = Object.fromEntries(marks.map(([id, mark]) => [id, { mark }]));
    progress.medals += marks.filter(([, mark]) => mark !== 'played').length;
    const streak = progress.streaks.at(-1);
    if (streak?.last === addDays(day, -1)) streak.last = day;
    else progress.streaks.push({ first: day, last: day });
  }
  for (const [at, name] of ['bubble-jam:adventure', 'emojinos:puzzles'].entries()) {
    progress.stars[name] = Array.from({ length: levels[at] }, () => 1 + random.below(3));
  }
  for (const board of BOARDS.slice(0, boards)) {
    const isJam = board.startsWith('bubble-jam');
    progress.bests[board] = isJam ? 10 * (200 + random.below(800)) : 5000 + random.below(50_000);
  }
  return progress;
}

export const PLAYERS = {
  day: player({ days: 1, boards: 2, levels: [1, 2] }),
  month: player({ days: 30, chance: 85, boards: 19, levels: [6, 14] }),
  year: player({ days: 365, chance: 90, boards: 27, levels: [14, 28] }),
  all: player({ days: 3650, chance: 90, boards: BOARDS.length, levels: [28, 28] }),
};
