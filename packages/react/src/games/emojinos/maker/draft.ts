// A puzzle as it is being made, and the config that it is played by.
import { drawGrid } from '@games/core/kit';
import { rules, type Config, type State } from '@games/emojinos';
import { cellsIn, EMPTY, limits, VARIABLES, writeRule } from '@games/emojinos/language';
import { boundsOf, clamp } from '../board/camera.ts';
import { parseRules } from '../editor/work.ts';
import type { PuzzleConfig } from '../modes/titles.ts';
import { weakMemo } from '../view-state.ts';

export const MIN_SIDE = 2;

export interface Draft {
  title: string;
  /** A rule text, which may have errors. */
  rules: string;
  board: string;
  /** Each of these three is a row of emoji. */
  hand: string;
  make: string;
  clear: string;
}

export const isTile = (cell: string): boolean => cell !== EMPTY && !VARIABLES.includes(cell);

export const rowsOf = ({ board }: Draft): string[][] => board.split('\n').map(cellsIn);

/** Adds or drops cells at the right and at the bottom. */
export function resized(rows: string[][], width: number, height: number): string {
  const cellsOf = (row: string[] = []): string[] =>
    Array.from({ length: width }, (_, x) => row[x] ?? EMPTY);
  return drawGrid(Array.from({ length: height }, (_, y) => cellsOf(rows[y])));
}

/** The sandbox's rules, and as many of its tiles as fit, with room around them if there is any. */
export function draftOfSandbox({ rules: inPlay, tiles }: State): Draft {
  const { left, top, right, bottom } = boundsOf(tiles);
  const [across, down] = [right - left + 1, bottom - top + 1];
  const sideFor = (span: number): number => clamp(span, 4, limits.MAX_PUZZLE_SIDE);
  const [width, height] = [sideFor(across), sideFor(down)];
  const marginOf = (room: number): number => Math.max(0, Math.floor(room / 2));
  const [dx, dy] = [marginOf(width - across) - left, marginOf(height - down) - top];
  const rows = Array.from({ length: height }, () => Array<string>(width).fill(EMPTY));
  for (const { tile, x, y } of tiles) if (x + dx < width) rows[y + dy]?.splice(x + dx, 1, tile);
  const text = inPlay.map(writeRule).join('\n');
  return { title: '', rules: text, board: drawGrid(rows), hand: '', make: '', clear: '' };
}

export const puzzleOf = (config: Config): PuzzleConfig['puzzle'] =>
  config.mode === 'puzzle' ? config.puzzle : undefined;

export function draftOf(config: Config): Draft {
  const { title = '', hand = '', make = '', clear = '' } = puzzleOf(config) ?? {};
  const text = rules.start(config, '').rules.map(writeRule).join('\n');
  return { title, rules: text, board: config.board ?? '', hand, make, clear };
}

/** The rules whose tiles are there or can be made. No other can fire, so a puzzle leaves them out. */
export const rulesInReach = weakMemo((draft: Draft): string[] => {
  const all = parseRules(draft.rules).lines.flatMap((line) => ('rule' in line ? line.rule : []));
  const tiles = new Set(cellsIn(`${rowsOf(draft).flat().join(' ')} ${draft.hand}`));
  const canFire = ({ pattern }: (typeof all)[number]): boolean =>
    pattern.filter(isTile).every((tile) => tiles.has(tile));
  for (let known = -1; known < tiles.size;) {
    known = tiles.size;
    for (const tile of all.filter(canFire).flatMap(({ result }) => result)) tiles.add(tile);
  }
  return all.filter(canFire).map(writeRule);
});

/** The same for all drafts that are played alike, whatever their titles. */
export const keyOf = (draft: Draft): string =>
  [rulesInReach(draft).join('\n'), draft.board, draft.hand, draft.make, draft.clear].join('|');

/** Throws `InputError` for a draft that is past a limit. */
export function configOf(draft: Draft, par = 1): Config {
  const { board, hand, make, clear } = draft;
  const puzzle = { rules: rulesInReach(draft), hand, make, clear, par, title: draft.title.trim() };
  return rules.parseConfig({ board, puzzle });
}

export const startOf = (draft: Draft): State => rules.start(configOf(draft), '');
