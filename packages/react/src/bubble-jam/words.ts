import {
  levels,
  sight,
  type Colour,
  type Config,
  type Effect,
  type Power,
  type State,
} from '@games/bubble-jam';
import { countOf, formatNumber } from '../shared/frame/numbers.ts';

const COLOURS: Record<Colour, string> = {
  R: 'red',
  G: 'green',
  B: 'blue',
  Y: 'yellow',
  P: 'purple',
  O: 'orange',
};
/** A screen reader is given this many runs from the front of a chain. */
const RUNS_READ = 40;

export const POWERS: Record<Power, { name: string; about: string }> = {
  slow: { name: 'Slow', about: 'The chain crawls.' },
  reverse: { name: 'Reverse', about: 'The chain rolls back.' },
  bomb: { name: 'Bomb', about: 'All that is near it pops.' },
  guide: { name: 'Guide', about: 'The aim reaches the chain.' },
};

export function modeName({ mode, level = 1, board, ammo }: Config): string {
  if (board !== undefined || ammo !== undefined) return 'Custom';
  if (mode === 'adventure') return `${level} · ${levels[level - 1]?.name ?? ''}`;
  return mode === 'timed' ? 'Timed' : 'Endless';
}

export function goalOf({ mode, level, isFixed }: State): string {
  if (isFixed) return 'Clear the track.';
  if (mode === 'endless') return 'Keep the bubbles out of the jar.';
  if (mode === 'timed') return 'Two minutes. Reactions add time.';
  return `Score ${formatNumber(levels[level - 1]?.target ?? 0)}, then clear the track.`;
}

export function verdictOf({ mode, status, isFixed, lives, deadline, time }: State): string {
  if (status === 'lost' && (lives === 0 || deadline === null || time < deadline))
    return 'The jar is full';
  return status === 'lost' || (mode === 'timed' && !isFixed) ? 'Time is up' : 'Track clear';
}

export const formatClock = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;

export const readCannon = ({ cannon: { current, next } }: State): string =>
  `Loaded ${COLOURS[current.colour]}, then ${COLOURS[next.colour]}.`;

export function readAim(state: State, angle: number): string {
  const { bubble } = sight(state, angle);
  return `Aiming at ${bubble ? COLOURS[bubble.colour] : 'nothing'}.`;
}

export function readField(state: State): string {
  const chains = state.lanes.map(({ bubbles }) => {
    const runs =
      bubbles
        .map(({ colour }) => colour)
        .join('')
        .match(/(.)\1*/g) ?? [];
    const read = runs
      .slice(0, RUNS_READ)
      .map((run) => `${run.length} ${COLOURS[run[0] as Colour]}`);
    return bubbles.length > 0
      ? `${countOf(bubbles.length, 'bubble')}, from the front: ${read.join(', ')}.`
      : 'An empty track.';
  });
  return `${readCannon(state)} ${chains.join(' ')}`;
}

/** What a banner says of an effect. */
export function cheerFor(effect: Effect): string | undefined {
  switch (effect.type) {
    case 'pop': {
      const { depth, seconds, isThroughGap, streak } = effect;
      if (depth > 1) return `Reaction ×${depth}${seconds > 0 ? ` +${seconds} s` : ''}`;
      if (isThroughGap) return 'Gap shot';
      return streak > 0 && streak % 5 === 0 ? `${streak} in a row` : undefined;
    }
    case 'power':
      return POWERS[effect.power].name;
    case 'target':
      return 'Now clear the track';
    case 'clear':
      return `All clear +${effect.points}`;
    default:
      return undefined;
  }
}

export function readNews(effect: Effect): string | undefined {
  const cheer = cheerFor(effect);
  switch (effect.type) {
    case 'pop':
      return `${effect.bubbles.length} popped for ${effect.points}.${cheer ? ` ${cheer}.` : ''}`;
    case 'stay':
      return 'No pop.';
    case 'miss':
      return 'Missed.';
    case 'swap':
      return 'Swapped.';
    case 'escape':
      return 'A bubble escaped.';
    default:
      return cheer && `${cheer}.`;
  }
}
