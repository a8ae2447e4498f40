import {
  clusterAt,
  isCovered,
  rules,
  type Config,
  type Difficulty,
  type Effect,
  type machine,
  type Move,
  type State,
} from '@games/dig';
import {
  formatFixed,
  formatList,
  listenTo,
  phrase,
  type RunningGame,
  type Speech,
  type Translate,
} from '../../kit/index.ts';
import { isSlow } from './art/tiles.tsx';

const ROWS_READ = 8;

/** The top row is at depth 1, so that a shaft of 50 rows ends at 50. */
export const depthOf = (y: number): number => Math.floor(y) + 1;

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

export const DIFFICULTY_NAMES: Record<Difficulty, string> = {
  easy: phrase('Easy'),
  classic: phrase('Classic'),
  hard: phrase('Hard'),
  deep: phrase('Deep'),
};

export const shaftName = (t: Translate, { mode, difficulty, board }: Config): string =>
  mode ? t('Descent') : board === undefined ? t(DIFFICULTY_NAMES[difficulty]) : t('Custom');

export const formatDepth = (t: Translate, depth: number): string => t('{depth} m', { depth });

/** Truncates to hundredths, like a stopwatch. */
export const formatTime = (t: Translate, milliseconds: number): string =>
  formatFixed(t, Math.floor(milliseconds / 10) / 100, 2);

export const tileName = (t: Translate, tile = ''): string => t(TILES[tile] ?? phrase('empty'));

function describePosition(t: Translate, state: State): string {
  const { shaft, player } = state;
  const { x, y } = player;
  const place = t('Depth {depth}, column {column}, {tile}.', {
    depth: depthOf(y),
    column: x + 1,
    tile: tileName(t, shaft[y]?.[x]),
  });
  if (isCovered(shaft, player)) {
    return `${place} ${t('Covered by {tile}.', { tile: tileName(t, shaft[y - 1]?.[x]) })}`;
  }
  const isQuick = isSlow(state) && !isSlow(state, clusterAt(shaft, player).length);
  return `${place} ${t('Can be dug.')}${isQuick ? ` ${t('A big cluster.')}` : ''}`;
}

export function describeRowsAhead(t: Translate, state: State): string {
  const { shaft, player } = state;
  const top = Math.max(0, player.y - 1);
  const rows = shaft.slice(top, player.y + ROWS_READ).map((row, index) => {
    const tiles = formatList(
      t,
      Array.from(row, (tile) => tileName(t, tile)),
    );
    return t('Depth {depth}: {tiles}.', { depth: depthOf(top + index), tiles });
  });
  return [
    describePosition(t, state),
    ...rows,
    t('The finish is at depth {depth}.', { depth: shaft.length }),
  ].join(' ');
}

const describeRefusal = (t: Translate, move: Move, state: State): string =>
  move === 'dig' ? `${t('Cannot dig.')} ${describePosition(t, state)}` : t('The wall is there.');

function describeEffect(t: Translate, effect: Effect): string | undefined {
  if (effect.type === 'collect')
    return effect.power === 'drill' ? t('Got a drill.') : t('Got a shield.');
  if (effect.type !== 'blast') return undefined;
  return effect.ticks > 0 ? t('Stunned by a hazard.') : t('The shield took a hazard.');
}

/** Announces the player's position each time that they stop moving. A Descent's board has its own. */
export function narrate(
  { session: { actor } }: RunningGame<typeof machine, unknown>,
  { say, t }: Speech,
): () => void {
  const stateNow = () => actor.getSnapshot().context.state;
  let pending: string[] = [];
  /** What to say at the end of this event, unless the game has stopped. */
  let next: string | undefined;

  return listenTo(actor, {
    effects({ effects }) {
      pending.push(...effects.flatMap((effect) => describeEffect(t, effect) ?? []));
    },
    refused({ move }) {
      if (actor.getSnapshot().matches('idle')) next = describeRefusal(t, move, stateNow());
    },
    replaced({ cause }) {
      if (cause === 'start') next = `${t('Ready.')} ${describePosition(t, stateNow())}`;
    },
    snapshot(snapshot, before) {
      const { state } = snapshot.context;
      const hasEntered = (name: 'idle' | 'paused' | 'game-over'): boolean =>
        snapshot.matches(name) && !before.matches(name);
      if (hasEntered('paused')) next = t('Paused.');
      else if (hasEntered('game-over') && rules.status(state) === 'lost') next = t('Time is up');
      else if (hasEntered('game-over'))
        next = t('Finished in {time} seconds.', { time: formatTime(t, rules.score(state)) });
      else if (hasEntered('idle')) next ??= [...pending, describePosition(t, state)].join(' ');
      if (next === undefined) return;
      if (!snapshot.context.record.config.mode) say(next);
      [next, pending] = [undefined, []];
    },
  });
}
