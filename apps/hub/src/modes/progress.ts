import { readValue, type OwnGame } from '@games/react/storage';
import type { GameEntry } from '../game-list.ts';
import { hubKey } from '../keys.ts';
import { isOfMode, modeAddress, modesOf, type Mode } from './list.ts';

export const STARS_A_LEVEL = 3;

export interface ModeProgress {
  mode: Mode;
  /** Opens its game in play, or else its next level. */
  address: string;
  /** Its latest game that can be played on. */
  inPlay?: OwnGame;
  /** Of the unassisted games. */
  best?: number;
  /** Of all its levels. */
  stars: number;
  /** The level in play, or else the first that is not cleared, or else the first that lacks a star. */
  level?: number;
  variants: ModeProgress[];
}

export interface GameProgress {
  game: GameEntry;
  modes: ModeProgress[];
  /** When one of its own games was last saved, or 0. */
  playedAt: number;
  /** The player has no save, score or star in it. */
  isNew: boolean;
}

/** A damaged list counts as none here: its game tells the player. */
function readList(name: string, field: string): unknown[] {
  const list = readValue(hubKey(name, (data): unknown => Reflect.get(data, field))).value;
  return Array.isArray(list) ? list : [];
}

function readBest(board: string): number | undefined {
  const entries = readList(`scores:${board}`, 'entries') as (Record<string, unknown> | null)[];
  const score = entries.find((entry) => entry?.assisted === false)?.score;
  return typeof score === 'number' ? score : undefined;
}

function readStars(gameId: string, { kind, count }: NonNullable<Mode['levels']>): number[] {
  const stored = readList(`${gameId}:${kind}`, 'stars');
  return Array.from({ length: count }, (_, at) => [1, 2, 3].find((n) => n === stored[at]) ?? 0);
}

function readMode(gameId: string, mode: Mode, saves: OwnGame[]): ModeProgress {
  const inPlay = saves.find(({ config, isOver }) => !isOver && isOfMode(config, mode));
  const stars = mode.levels ? readStars(gameId, mode.levels) : [];
  const next = stars.indexOf(0) + 1 || stars.findIndex((count) => count < STARS_A_LEVEL) + 1;
  const level = (inPlay?.config as { level?: number } | undefined)?.level ?? (next || undefined);
  return {
    mode,
    address: modeAddress(gameId, mode, level),
    inPlay,
    best: mode.board === undefined ? undefined : readBest(mode.board),
    stars: stars.reduce((sum, count) => sum + count, 0),
    level,
    variants: (mode.variants ?? []).map((variant) => readMode(gameId, variant, saves)),
  };
}

/** @param own From `ownGames`. */
export function readProgress(game: GameEntry, own: OwnGame[]): GameProgress {
  const saves = own.filter((save) => save.game === game.id);
  // A puzzle that a player has made has the level 0, and is of none of these modes.
  const listed = saves.filter(({ config }) => Reflect.get(Object(config), 'level') !== 0);
  const modes = modesOf(game.id).map((mode) => readMode(game.id, mode, listed));
  const hasResult = modes.some(({ stars, best }) => stars > 0 || best !== undefined);
  return { game, modes, playedAt: saves[0]?.savedAt ?? 0, isNew: !hasResult && !saves[0] };
}

/** The mode that a game is learnt in: the one with levels. */
export const levelsIn = ({ modes }: GameProgress): ModeProgress | undefined =>
  modes.find(({ mode }) => mode.levels);
