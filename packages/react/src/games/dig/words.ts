import {
  isCovered,
  type Config,
  type Difficulty,
  type Effect,
  type Move,
  type State,
} from '@games/dig';
import { phrase, type Translate } from '../../kit/index.ts';

const ROWS_READ = 6;

const TILES: Partial<Record<string, string>> = {
  R: phrase('red'),
  G: phrase('green'),
  B: phrase('blue'),
  Y: phrase('yellow'),
  P: phrase('purple'),
  K: phrase('rock'),
  J: phrase('cracked rock'),
  I: phrase('crumbling rock'),
  H: phrase('hazard'),
  D: phrase('drill'),
  S: phrase('shield'),
};

export const DIFFICULTIES: Record<Difficulty, { name: string; about: string }> = {
  easy: { name: phrase('Easy'), about: phrase('Three colours, and drills') },
  classic: { name: phrase('Classic'), about: phrase('Four colours, 50 rows') },
  hard: { name: phrase('Hard'), about: phrase('Five colours, rocks, hazards') },
  deep: { name: phrase('Deep'), about: phrase('200 rows that harden') },
};

export const shaftName = (t: Translate, { difficulty, board }: Config): string =>
  board === undefined ? t(DIFFICULTIES[difficulty].name) : t('Custom');

/** Cut to hundredths, as a stopwatch is. */
export const formatTime = (milliseconds: number): string =>
  (Math.floor(milliseconds / 10) / 100).toFixed(2);

export const nameOf = (t: Translate, tile = ''): string => t(TILES[tile] ?? phrase('empty'));

export function readPlace(t: Translate, { shaft, player }: State): string {
  const { x, y } = player;
  const place = t('Depth {depth}, column {column}, {tile}.', {
    depth: y,
    column: x + 1,
    tile: nameOf(t, shaft[y]?.[x]),
  });
  const cover =
    isCovered(shaft, player) && t('Covered by {tile}.', { tile: nameOf(t, shaft[y - 1]?.[x]) });
  return `${place} ${cover || t('Can be dug.')}`;
}

export function readAhead(t: Translate, state: State): string {
  const { shaft, player } = state;
  const top = Math.max(0, player.y - 1);
  const rows = shaft.slice(top, player.y + ROWS_READ).map((row, index) => {
    const tiles = Array.from(row, (tile) => nameOf(t, tile)).join(', ');
    return t('Depth {depth}: {tiles}.', { depth: top + index, tiles });
  });
  return [
    readPlace(t, state),
    ...rows,
    t('The finish is at depth {depth}.', { depth: shaft.length - 1 }),
  ].join(' ');
}

export const readRefusal = (t: Translate, move: Move, state: State): string =>
  move === 'dig' ? `${t('Cannot dig.')} ${readPlace(t, state)}` : t('The wall is there.');

export function readNews(t: Translate, effect: Effect): string | undefined {
  if (effect.type === 'collect')
    return effect.power === 'drill' ? t('Got a drill.') : t('Got a shield.');
  if (effect.type !== 'blast') return undefined;
  return effect.ticks > 0 ? t('Stunned by a hazard.') : t('The shield took a hazard.');
}
