// Modelled players try each twist on several days, once and with no help.
import type { State as State2048 } from '@games/2048';
import { Random } from '@games/core/kit';
import type { State as DigState } from '@games/dig';
import { rules as emojinos, type State as PuzzleState } from '@games/emojinos';
import { loadDaily, medalFor, MEDALS, type Daily } from 'dailies';
import { playGame, PLAYERS as PLAYERS_2048 } from 'dailies/2048-players';
import { addDays } from '../src/calendar.ts';
import { PLAYERS as DIG_PLAYERS, race } from './dig-players.ts';
import type { Player as PuzzlePlayer } from './garden-players.ts';
import { mindless, person, playOut, STYLES, type Skill } from './jam-players.ts';
import { PUZZLE_PLAYERS } from './puzzle-duel-players.ts';
import { median } from './report.ts';

/** In seconds: what a move is taken to last in a game with no clock. */
const SECONDS = { slide: 1.5, tile: 20 };

/** One try. `luck` seeds the player's choices, and never the game. */
type Try = (daily: Daily, luck: Random) => { result: number | undefined; seconds: number };

const startOf = ({ rules, config, seed }: Daily): unknown => rules.start(config, seed);

const sliding =
  (name: keyof typeof PLAYERS_2048): Try =>
  (daily, luck) => {
    const start = startOf(daily) as State2048;
    const { score, left = 0 } = playGame(PLAYERS_2048[name], start, luck);
    return { result: score, seconds: ((start.left ?? 0) - left) * SECONDS.slide };
  };

const digging =
  (name: keyof typeof DIG_PLAYERS): Try =>
  (daily, luck) => {
    const time = race(DIG_PLAYERS[name], startOf(daily) as DigState, String(luck.below(1e9)));
    return { result: time, seconds: time / 1000 };
  };

const shooting =
  (skill?: Skill): Try =>
  ({ config, seed }, luck) => {
    const player = skill ? person(skill, luck.pick(STYLES)) : mindless;
    const { state } = playOut((now) => player(now, luck), config, seed);
    return { result: state.score, seconds: state.time / 60 };
  };

const placing =
  (player: PuzzlePlayer): Try =>
  (daily, luck) => {
    let [state, placed] = [startOf(daily) as PuzzleState, 0];
    for (let move = player(state, luck); move; move = player(state, luck), placed++) {
      state = emojinos.play(state, move)?.state ?? state;
    }
    const result = emojinos.status(state) === 'won' ? placed : undefined;
    return { result, seconds: placed * SECONDS.tile };
  };

const GAMES: Record<string, { days: number; tries: number; players: Record<string, Try> }> = {
  2048: {
    days: 60,
    tries: 4,
    players: {
      mindless: sliding('random'),
      novice: sliding('novice'),
      casual: sliding('casual'),
      keen: sliding('keen'),
    },
  },
  dig: {
    days: 50,
    tries: 1,
    players: {
      mindless: digging('holding'),
      novice: digging('novice'),
      casual: digging('casual, by size'),
      keen: digging('keen'),
    },
  },
  'bubble-jam': {
    days: 35,
    tries: 3,
    players: {
      mindless: shooting(),
      novice: shooting('novice'),
      casual: shooting('casual'),
      keen: shooting('keen'),
    },
  },
  emojinos: {
    days: 60,
    tries: 3,
    players: Object.fromEntries(
      Object.entries(PUZZLE_PLAYERS).map(([name, player]) => [name, placing(player)]),
    ),
  },
};

async function reportOn(
  game: string,
  { days, tries, players }: (typeof GAMES)[string],
): Promise<void> {
  const byTwist = new Map<string, Daily[]>();
  const costs: number[] = [];
  for (let index = 0; index < days; index++) {
    const before = process.cpuUsage();
    const daily = await loadDaily(game, addDays('2027-01-01', index));
    costs.push(process.cpuUsage(before).user / 1000);
    if (daily) byTwist.set(daily.twist, [...(byTwist.get(daily.twist) ?? []), daily]);
  }

  const luck = Random.fromSeed(game);
  const rows = [...byTwist].map(([twist, dailies]) => {
    const lengths: number[] = [];
    const rates = Object.entries(players).map(([name, play]) => {
      const places = dailies.flatMap((daily) =>
        Array.from({ length: tries }, () => {
          const { result, seconds } = play(daily, luck);
          lengths.push(seconds);
          const medal = result === undefined ? undefined : medalFor(daily, result);
          return medal ? MEDALS.indexOf(medal) : Infinity;
        }),
      );
      const percent = (worst: number): number =>
        Math.round((100 * places.filter((place) => place <= worst).length) / places.length);
      return [name, [2, 1, 0].map(percent).join(', ')] as const;
    });
    const par = median(dailies.map((daily) => daily.par));
    return {
      twist,
      par,
      longest: `${Math.round(Math.max(...lengths))} s`,
      ...Object.fromEntries(rates),
    };
  });
  const [usual, most] = [median(costs), Math.max(...costs)].map(Math.round);
  console.log(`${game}: percent of tries with a medal, silver or better, and gold`);
  console.log(`  CPU time to make a day: median ${usual} ms, most ${most} ms`);
  console.table(rows);
}

export async function dailyBalance(): Promise<void> {
  for (const [game, plan] of Object.entries(GAMES)) await reportOn(game, plan);
}
