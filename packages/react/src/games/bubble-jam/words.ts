import {
  levels,
  sight,
  type Colour,
  type Config,
  type Effect,
  type Power,
  type State,
} from '@games/bubble-jam';
import { phrase, type Translate } from '../../kit/index.ts';

const COLOURS: Record<Colour, string> = {
  R: phrase('red'),
  G: phrase('green'),
  B: phrase('blue'),
  Y: phrase('yellow'),
  P: phrase('purple'),
  O: phrase('orange'),
};
/** A screen reader is given this many runs from the front of a chain. */
const RUNS_READ = 40;

export const POWERS: Record<Power, { name: string; about: string }> = {
  slow: { name: phrase('Slow'), about: phrase('The chain crawls.') },
  reverse: { name: phrase('Reverse'), about: phrase('The chain rolls back.') },
  bomb: { name: phrase('Bomb'), about: phrase('All that is near it pops.') },
  guide: { name: phrase('Guide'), about: phrase('The aim reaches the chain.') },
};

export function modeName(t: Translate, { mode, level = 1, board, ammo }: Config): string {
  if (board !== undefined || ammo !== undefined) return t('Custom');
  if (mode === 'adventure') return `${level} · ${t(levels[level - 1]?.name ?? '')}`;
  return mode === 'timed' ? t('Timed') : t('Endless');
}

export function goalOf(t: Translate, { mode, level, isFixed }: State): string {
  if (isFixed) return t('Clear the track.');
  if (mode === 'endless') return t('Keep the bubbles out of the jar.');
  if (mode === 'timed') return t('Two minutes. Reactions add time.');
  return t('Score {score}, then clear the track.', { score: levels[level - 1]?.target ?? 0 });
}

export function verdictOf(
  t: Translate,
  { mode, status, isFixed, lives, deadline, time }: State,
): string {
  if (status === 'lost' && (lives === 0 || deadline === null || time < deadline))
    return t('The jar is full');
  return status === 'lost' || (mode === 'timed' && !isFixed) ? t('Time is up') : t('Track clear');
}

export const secondsIn = (ticks: number): number => Math.ceil(ticks / 60);

export const formatClock = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;

export const readCannon = (t: Translate, { cannon: { current, next } }: State): string =>
  t('Loaded {colour}, then {next}.', {
    colour: t(COLOURS[current.colour]),
    next: t(COLOURS[next.colour]),
  });

export function readAim(t: Translate, state: State, angle: number): string {
  const { bubble } = sight(state, angle);
  return bubble
    ? t('Aiming at {colour}.', { colour: t(COLOURS[bubble.colour]) })
    : t('Aiming at nothing.');
}

export function readField(t: Translate, state: State): string {
  const chains = state.lanes.map(({ bubbles }) => {
    const colours = bubbles.map(({ colour }) => colour).join('');
    const runs = (colours.match(/(.)\1*/g) ?? [])
      .slice(0, RUNS_READ)
      .map((run) => `${run.length} ${t(COLOURS[run[0] as Colour])}`);
    return bubbles.length > 0
      ? t('{count} [bubble|bubbles], from the front: {runs}.', {
          count: bubbles.length,
          runs: runs.join(', '),
        })
      : t('An empty track.');
  });
  return [readCannon(t, state), ...chains].join(' ');
}

/** What a banner says of an effect. */
export function cheerFor(t: Translate, effect: Effect): string | undefined {
  switch (effect.type) {
    case 'pop': {
      const { depth, seconds, isThroughGap, streak } = effect;
      if (depth > 1 && seconds > 0) return t('Reaction ×{depth} +{seconds} s', { depth, seconds });
      if (depth > 1) return t('Reaction ×{depth}', { depth });
      if (isThroughGap) return t('Gap shot');
      return streak > 0 && streak % 5 === 0 ? t('{count} in a row', { count: streak }) : undefined;
    }
    case 'power':
      return t(POWERS[effect.power].name);
    case 'target':
      return t('Now clear the track');
    case 'clear':
      return t('All clear +{points}', { points: effect.points });
    default:
      return undefined;
  }
}

export function readNews(t: Translate, effect: Effect): string | undefined {
  const cheer = cheerFor(t, effect);
  switch (effect.type) {
    case 'pop': {
      const popped = t('{count} popped for {points}.', {
        count: effect.bubbles.length,
        points: effect.points,
      });
      return cheer ? `${popped} ${cheer}.` : popped;
    }
    case 'stay':
      return t('No pop.');
    case 'miss':
      return t('Missed.');
    case 'swap':
      return t('Swapped.');
    case 'escape':
      return t('A bubble escaped.');
    default:
      return cheer && `${cheer}.`;
  }
}
