import type { Cell } from '@games/emojinos';

export const keyOf = ({ x, y }: Cell): string => `${x} ${y}`;

export const isSameCell = (a: Cell | undefined, b: Cell | undefined): boolean =>
  a?.x === b?.x && a?.y === b?.y;
