import {
  isCovered,
  type Config,
  type Difficulty,
  type Effect,
  type Move,
  type State,
} from '@games/dig';

const ROWS_READ = 6;

const TILES: Partial<Record<string, string>> = {
  R: 'red',
  G: 'green',
  B: 'blue',
  Y: 'yellow',
  P: 'purple',
  K: 'rock',
  J: 'cracked rock',
  I: 'crumbling rock',
  H: 'hazard',
  D: 'drill',
  S: 'shield',
};

export const DIFFICULTIES: Record<Difficulty, { name: string; about: string }> = {
  easy: { name: 'Easy', about: 'Three colours, and drills' },
  classic: { name: 'Classic', about: 'Four colours, 50 rows' },
  hard: { name: 'Hard', about: 'Five colours, rocks, hazards' },
  deep: { name: 'Deep', about: '200 rows that harden' },
};

export const shaftName = ({ difficulty, board }: Config): string =>
  board === undefined ? DIFFICULTIES[difficulty].name : 'Custom';

/** Cut to hundredths, as a stopwatch is. */
export const formatTime = (milliseconds: number): string =>
  (Math.floor(milliseconds / 10) / 100).toFixed(2);

const nameOf = (tile = ''): string => TILES[tile] ?? 'empty';

export function readPlace({ shaft, player }: State): string {
  const { x, y } = player;
  const cover = isCovered(shaft, player) && `Covered by ${nameOf(shaft[y - 1]?.[x])}.`;
  return `Depth ${y}, column ${x + 1}, ${nameOf(shaft[y]?.[x])}. ${cover || 'Can be dug.'}`;
}

export function readAhead(state: State): string {
  const { shaft, player } = state;
  const top = Math.max(0, player.y - 1);
  const rows = shaft
    .slice(top, player.y + ROWS_READ)
    .map((row, index) => `Depth ${top + index}: ${Array.from(row, nameOf).join(', ')}.`);
  return `${readPlace(state)} ${rows.join(' ')} The finish is at depth ${shaft.length - 1}.`;
}

export const readRefusal = (move: Move, state: State): string =>
  move === 'dig' ? `Cannot dig. ${readPlace(state)}` : 'The wall is there.';

export function readNews(effect: Effect): string | undefined {
  if (effect.type === 'collect') return `Got a ${effect.power}.`;
  if (effect.type !== 'blast') return undefined;
  return effect.ticks > 0 ? 'Stunned by a hazard.' : 'The shield took a hazard.';
}
