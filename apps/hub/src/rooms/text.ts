// What a room calls its games, results and refusals.
import type { Contest, Player, RefusalCode, Round } from 'rooms';
import { formatNumber, formatSeconds } from '../format.ts';
import { phrase, t } from '../translate.ts';

const BEST_SCORE = phrase('All get the same game. The best score in three minutes wins.');

/** `name` is short enough for a tab. */
export const CONTEST_TEXTS: Record<Contest, { name: string; title: string; rule: string }> = {
  '2048': { name: '2048', title: phrase('2048 race'), rule: BEST_SCORE },
  dig: {
    name: phrase('Dig'),
    title: phrase('Dig race'),
    rule: phrase('All get the same shaft. The first to the bottom wins.'),
  },
  'bubble-jam': { name: phrase('Bubble Jam'), title: phrase('Bubble Jam race'), rule: BEST_SCORE },
  emojinos: { name: phrase('Emojinos'), title: phrase('Emojinos race'), rule: BEST_SCORE },
  duel: {
    name: phrase('Duel'),
    title: phrase('Emojinos duel'),
    rule: phrase('Two take turns of 30 seconds. Miss one, and the clock plays for you.'),
  },
};

export const REFUSALS: Record<RefusalCode, string> = {
  malformed: phrase('The server did not understand this page. Reload it.'),
  'bad-name': phrase('The server does not take that name. Try a plainer one.'),
  outdated: phrase('This page is older than the server. Reload it.'),
  'no-room': phrase('There is no such room. Check its code. A room closes after an idle hour.'),
  'room-full': phrase('This room is full. Try again when someone has left.'),
  'seats-taken': phrase('All seats are taken. You can watch.'),
  'too-many-players': phrase('A duel is for two. The others must choose to watch first.'),
  'too-few-players': phrase('Two players must be ready.'),
  'too-many-rooms': phrase('The server has too many rooms. Try again later.'),
  'too-many-rounds': phrase('This room has played all its rounds. Make a new one.'),
  'too-many-moves': phrase('Your game has reached the limit of moves. Its score stands.'),
  'too-many-connections': phrase('The server has too many connections. Trying again…'),
  'round-under-way': phrase('A round is under way. Choose when it is over.'),
  'not-playing': phrase('This round is over for you.'),
  'not-your-turn': phrase('It is not your turn.'),
  'illegal-move': phrase('The server refused a move, so the game has gone back.'),
  'out-of-step': phrase('The server has other moves, so the game has gone back.'),
  'too-early': phrase('Your game is ahead of the server’s clock. Trying again…'),
  'too-many-requests': phrase('Too many requests at once. Trying again…'),
  'database-away': phrase('The server’s database is away. Trying again…'),
  fault: phrase('The server has failed. Try again.'),
};

/** A later release of the server may have more codes. */
export const explain = (code: RefusalCode): string =>
  t((REFUSALS as Partial<typeof REFUSALS>)[code] ?? REFUSALS.fault);

/** A score, or in Dig a time or a depth. */
export function formatResult({ contest }: Round, { score, time }: Player): string {
  if (contest !== 'dig') return formatNumber(score);
  return time === undefined ? t('Row {row}', { row: score + 1 }) : formatSeconds(time);
}

export const formatClock = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
