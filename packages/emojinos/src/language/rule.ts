export const EMPTY = '.';
export const VARIABLES = ['🟥', '🟧', '🟨', '🟩', '🟦', '🟪', '🟫'];
export const DIRECTIONS = ['up', 'down', 'left', 'right', 'horizontal', 'vertical'] as const;

/** How each direction is drawn. The parser also accepts it at the start of a line. */
export const SIGNS = {
  up: '↑',
  down: '↓',
  left: '←',
  right: '→',
  horizontal: '↔\ufe0e',
  vertical: '↕\ufe0e',
};

export type Direction = (typeof DIRECTIONS)[number];

/** Each cell of `pattern` and `result` is a tile, a variable or `EMPTY`. */
export interface Rule {
  /** Any of the four, if left out. */
  direction?: Direction;
  pattern: string[];
  result: string[];
  points: number;
  /** What a built-in rule means, in a sentence. */
  story?: string;
}

export const isVariable = (cell: string): boolean => VARIABLES.includes(cell);
export const isTile = (cell: string): boolean => cell !== EMPTY && !isVariable(cell);

/** The index of the pattern's first cell that is not empty. */
export const rootOf = ({ pattern }: Rule): number => pattern.findIndex((cell) => cell !== EMPTY);

export function writeRule({ direction, pattern, result, points }: Rule): string {
  const words = [direction, ...pattern, '->', ...result, points > 0 ? `+${points}` : undefined];
  return words.filter((word) => word !== undefined).join(' ');
}
