import {
  isDescent,
  type DescentEffect,
  type DescentState,
  type machine,
  type State,
} from '@games/dig';
import {
  formatList,
  listenTo,
  phrase,
  type GameSession,
  type Speech,
  type Translate,
} from '../../../kit/index.ts';
import { tileName } from '../text.ts';
import { STRATA } from './strata.ts';

const LOW_AIR = 25;
const ROWS_READ = 6;

export const isAirLow = ({ air }: DescentState): boolean => air < LOW_AIR;

export const CAUSES: Record<NonNullable<DescentState['loss']>, string> = {
  crushed: phrase('Crushed by a falling block'),
  air: phrase('Out of air'),
  rock: phrase('A rock took your last air'),
  gas: phrase('Gas took your last air'),
};

export const livesLeft = (t: Translate, count: number): string =>
  t('{count} [life|lives] left', { count });

const TILES: Partial<Record<string, string>> = {
  A: phrase('air capsule'),
  T: phrase('air tank'),
  H: phrase('gas'),
  N: phrase('sand'),
  W: phrase('timber'),
  X: phrase('dynamite'),
  C: phrase('ice'),
};

function nameAt(t: Translate, { shaft }: State, x: number, y: number): string {
  const tile = shaft[y]?.[x];
  const own = tile ? TILES[tile] : phrase('wall');
  return own ? t(own) : tileName(t, tile);
}

function describePosition(t: Translate, state: DescentState): string {
  const { x, y } = state.player;
  return t('{depth} m, column {column}. Below: {below}. Left: {left}. Right: {right}.', {
    depth: state.top + y,
    column: x + 1,
    below: nameAt(t, state, x, y + 1),
    left: nameAt(t, state, x - 1, y),
    right: nameAt(t, state, x + 1, y),
  });
}

const describeAir = (t: Translate, { air }: DescentState): string =>
  t('Air {percent}%.', { percent: Math.ceil(air) });

export function describeRowsAhead(t: Translate, state: State): string {
  if (!isDescent(state)) return '';
  const { shaft, player, top, lives } = state;
  const rows = shaft.slice(player.y + 1, player.y + 1 + ROWS_READ).map((row, index) => {
    const y = player.y + 1 + index;
    const tiles = formatList(
      t,
      Array.from(row, (_, x) => nameAt(t, state, x, y)),
    );
    return t('Depth {depth}: {tiles}.', { depth: top + y, tiles });
  });
  return [
    describeAir(t, state),
    `${livesLeft(t, lives)}.`,
    describePosition(t, state),
    ...rows,
  ].join(' ');
}

function describeEffect(
  t: Translate,
  effect: DescentEffect,
  state: DescentState,
): string | undefined {
  switch (effect.type) {
    case 'warning':
      return t('A block is coming down. Step aside!');
    case 'air':
    case 'gasp':
      return describeAir(t, state);
    case 'chain':
      return t('Chain of {count}.', { count: effect.link });
    case 'stratum':
      return `${t(STRATA[effect.stratum].name)}. ${t(STRATA[effect.stratum].idea)}`;
    case 'lose':
      return `${t(CAUSES[effect.cause])}. ${livesLeft(t, state.lives)}.`;
    default:
      return undefined;
  }
}

/** Announces what happens at once, and the player's position each time that they stop moving. */
export function narrate({ actor }: GameSession<typeof machine>, { say, t }: Speech): () => void {
  let news: string[] = [];
  /** The news that was last said. The position repeats it, since it may cut it off. */
  let said: string[] = [];

  return listenTo(actor, {
    effects({ effects }) {
      const { state } = actor.getSnapshot().context;
      if (isDescent(state))
        news.push(
          ...(effects as DescentEffect[]).flatMap((each) => describeEffect(t, each, state) ?? []),
        );
    },
    refused() {
      const snapshot = actor.getSnapshot();
      if (!snapshot.context.state.action && !snapshot.matches('game-over'))
        say(t('The wall is there.'));
    },
    replaced({ cause }) {
      const { state } = actor.getSnapshot().context;
      if (cause === 'start' && isDescent(state))
        say(`${t('Ready.')} ${describePosition(t, state)}`);
    },
    snapshot(snapshot, before) {
      const { state, cause } = snapshot.context;
      if (!isDescent(state)) return;
      if (snapshot.matches('paused') && !before.matches('paused')) say(t('Paused.'));
      const hasStopped =
        cause === 'tick' && before.context.state.action && !state.action && !state.loss;
      if (news.length === 0 && !hasStopped) return;
      say(
        [
          ...new Set([...(hasStopped ? said : []), ...news]),
          ...(hasStopped ? [describePosition(t, state)] : []),
        ].join(' '),
      );
      [said, news] = [hasStopped || state.loss ? [] : news, []];
    },
  });
}
