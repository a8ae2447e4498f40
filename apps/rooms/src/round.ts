// One race or duel. Times are the server's, in milliseconds since 1970.
import type { GameRecord } from '@games/core';

/** What a room can play. */
export const CONTESTS = {
  '2048': { game: '2048', config: {}, seats: 8 },
  dig: { game: 'dig', config: {}, seats: 8 },
  'bubble-jam': { game: 'bubble-jam', config: { mode: 'endless' }, seats: 8 },
  emojinos: { game: 'emojinos', config: { mode: 'garden' }, seats: 8 },
  duel: { game: 'emojinos', config: { mode: 'duel', opponent: 'human' }, seats: 2 },
} as const;

export type Contest = keyof typeof CONTESTS;

/** The part of a record that grows with play. */
export type Play = Pick<GameRecord, 'moves' | 'ticks'>;

export interface Player {
  id: string;
  name: string;
  /** In Dig, the row reached. */
  score: number;
  /** In Dig, the milliseconds from the start to the bottom. */
  time?: number;
  /** Their game is over, or they have given up their seat. */
  isDone: boolean;
  /** In a duel, the turns in a row that the clock has played for them. */
  misses: number;
}

export interface Round {
  /** From 1. */
  number: number;
  contest: Contest;
  /** The record of every game in it, at its start. */
  deal: GameRecord;
  startedAt: number;
  /** The end of a race, or of the duel's present turn. */
  endsAt: number;
  /** In a duel, in the order of play. */
  players: Player[];
  /** One for each player. A duel has one for both. */
  plays: Play[];
  /** Only in a duel. `turn` and `winner` are indexes of `players`. */
  duel?: { turn: number; winner?: number; isForfeit?: boolean };
}

/** The index in `plays` of a player's game. It is -1 in a race that they are not in. */
export const playIndex = ({ duel, players }: Round, id: string): number =>
  duel ? 0 : players.findIndex((player) => player.id === id);

/** A player's game, as far as the server has accepted it. */
export const recordOf = (round: Round, id: string): GameRecord => ({
  ...round.deal,
  ...round.plays[playIndex(round, id)],
});

/** The players, best first. Equal results share a place. */
export function standingsOf({ players, duel }: Round): (Player & { place: number })[] {
  const winner = players[duel?.winner ?? -1];
  const compare = (a: Player, b: Player): number =>
    Number(b === winner) - Number(a === winner) ||
    (a.time ?? Number.MAX_VALUE) - (b.time ?? Number.MAX_VALUE) ||
    b.score - a.score;
  return players.toSorted(compare).map((player) => ({
    ...player,
    place: 1 + players.filter((other) => compare(other, player) < 0).length,
  }));
}

/** The ids of those who have won. Nobody wins a race without scoring. */
export const winnersOf = (round: Round): string[] =>
  standingsOf(round)
    .filter(({ place, score }) => place === 1 && (score > 0 || round.duel))
    .map(({ id }) => id);
