import type { Move } from '@games/emojinos';

export interface Chain {
  config: { rules: string; board: string };
  move: Move;
}

const emoji = (index: number): string => String.fromCodePoint(0x1f400 + index);
const many = <T>(count: number, make: (index: number) => T): T[] =>
  Array.from({ length: count }, (_, index) => make(index));

const SQUARES = ['🟥', '🟧', '🟨', '🟩', '🟦', '🟪', '🟫'];

/** Each is eight variables long, and swaps two of them. Equal tiles match it and do not change. */
const shuffles = (count: number): string[] =>
  many(count, (index) => {
    const pattern = many(8, (place) => SQUARES[(place + 7 - (index % 7)) % 7] ?? '');
    return `${pattern.join('')} -> ${pattern.with(1 + (index % 6), pattern[0] ?? '').join('')}`;
  });

const fullBoard = (tile: (cell: number) => string): string =>
  many(44, (y) => many(45, (x) => tile(y * 45 + x)).join('')).join('\n');

const chain = (lines: string[], board: string, move: Move): Chain => ({
  config: { rules: lines.join('\n'), board },
  move,
});

/** A flame runs along five rows at once, a cell a step, and leaves tiles that other rules match. */
export const FIRE = chain(
  [
    ...many(48, (index) => `🍂 ${emoji(index)} 🟥 -> . 🟥 .`),
    'vertical 🔥 🪵 -> 🔥 🔥',
    'right 🔥 🌱 -> 🍂 🔥',
  ],
  many(5, () => `🪵${'🌱'.repeat(199)}`).join('\n'),
  { tile: '🔥', x: 0, y: -1 },
);

const onFullBoard = { tile: emoji(0), x: 22, y: -1 };

/** Chains at the limits of rules, tiles and steps. */
export const WORST_CASES: Record<string, Chain> = {
  // 499 long rules never fire, while the last fills the board.
  runaway: chain(
    [
      ...many(499, (index) => `${SQUARES.join('')}${emoji(index % 60)} -> ........`),
      '🔥 . -> 🔥 🔥',
    ],
    '🪨',
    { tile: '🔥', x: 1, y: 0 },
  ),
  // One tile takes over all 1,980, and each later step then rewrites them all.
  rewriting: chain(
    [
      `${emoji(0)} 🌱 -> ${emoji(0)} ${emoji(0)}`,
      ...shuffles(300),
      ...many(199, (index) => `${emoji(index)} -> ${emoji(index + 1)}`),
    ],
    fullBoard(() => '🌱'),
    onFullBoard,
  ),
  // Hardly two lines of tiles are alike, and most tiles move at every step.
  churning: chain(
    [
      ...many(498, () => '🟥🟧🟨🟥🟦🟪🟥🟥 -> ........'),
      '🟥 🟧 🟨 -> 🟧 🟨 🟥',
      `${emoji(0)} -> ${emoji(0)}`,
    ],
    fullBoard((cell) => emoji(((cell * cell) % 1009) % 60)),
    onFullBoard,
  ),
};
