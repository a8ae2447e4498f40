import {
  levels,
  sight,
  termsOf,
  tracksOf,
  type Bubble,
  type Colour,
  type Config,
  type Effect,
  type machine,
  type Power,
  type State,
} from '@games/bubble-jam';
import {
  formatList,
  listenTo,
  phrase,
  type RunningGame,
  type Speech,
  type Translate,
} from '../../kit/index.ts';
import { isInDanger } from './danger.ts';

const COLOURS: Record<Colour, string> = {
  R: phrase('red'),
  G: phrase('green'),
  B: phrase('blue'),
  Y: phrase('yellow'),
  P: phrase('purple'),
  O: phrase('orange'),
};
/** How many runs of one colour a screen reader reads, from the front of a chain. */
const RUNS_READ = 40;

export const POWER_NAMES: Record<Power, string> = {
  slow: phrase('Slow @power'),
  reverse: phrase('Reverse'),
  bomb: phrase('Bomb'),
  guide: phrase('Guide'),
};

/** What a level may have to play against, the latest to be met first. */
const HAZARDS = {
  wasps: phrase('Wasps stop your shots. Fire between them.'),
  sail: phrase('The teapot sails on while you aim.'),
  sugar: phrase('A sugared bubble must be popped twice.'),
  twins: phrase('Two chains roll at once. Watch both jars.'),
  tunnels: phrase('No shot reaches into a tunnel.'),
};

/** The lines of those that a game has. */
export function hazardsOf(state: Parameters<typeof termsOf>[0]): string[] {
  const [{ wasps, sail, sugar }, tracks] = [termsOf(state), tracksOf(state)];
  const has = [wasps, sail, sugar && !state.isFixed, tracks[1], tracks[0]?.tunnels[0]];
  return Object.values(HAZARDS).filter((_, index) => has[index]);
}

/** The line of one that the level before did not have. */
export function newHazardOf(t: Translate, state: State): string | undefined {
  const known = hazardsOf({ ...state, level: state.level - 1 });
  const line = hazardsOf(state).find((each) => !known.includes(each));
  return line && t(line);
}

export function modeName(t: Translate, { mode, level = 1, sprint, board, ammo }: Config): string {
  if (board !== undefined || ammo !== undefined) return t('Custom');
  if (sprint) return t('90 seconds');
  if (mode === 'adventure')
    return `${t('Adventure')} ${level} · ${t(levels[level - 1]?.name ?? '')}`;
  return mode === 'timed' ? t('Timed') : t('Endless');
}

export function goalOf(t: Translate, state: State): string {
  const { mode, isFixed } = state;
  if (isFixed) return t('Clear the track.');
  if (mode === 'endless') return t('Keep the bubbles out of the jar.');
  if (state.sprint) return t('Score all you can');
  if (mode === 'timed') return t('Two minutes. Reactions add time.');
  return t('Score {score}, then clear the track.', { score: termsOf(state).target });
}

export function resultTitle(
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

export const describeCannon = (t: Translate, { cannon: { current, next } }: State): string =>
  t('Loaded {colour}, then {next}.', {
    colour: t(COLOURS[current.colour]),
    next: t(COLOURS[next.colour]),
  });

const nameOf = (t: Translate, { colour, isSugared }: Bubble): string =>
  isSugared ? t('sugared {colour}', { colour: t(COLOURS[colour]) }) : t(COLOURS[colour]);

export function describeAim(t: Translate, state: State, angle: number): string {
  const { bubble, isBlocked } = sight(state, angle);
  if (isBlocked) return t('A wasp is in the way.');
  return bubble ? t('Aiming at {colour}.', { colour: nameOf(t, bubble) }) : t('Aiming at nothing.');
}

export function describeField(t: Translate, state: State): string {
  const chains = state.lanes.map(({ bubbles }) => {
    const runs: { colour: string; count: number }[] = [];
    for (const colour of bubbles.map((bubble) => nameOf(t, bubble))) {
      const last = runs.at(-1);
      if (last?.colour === colour) last.count++;
      else runs.push({ colour, count: 1 });
    }
    return bubbles.length > 0
      ? t('{count} [bubble|bubbles], from the front: {runs}.', {
          count: bubbles.length,
          runs: formatList(
            t,
            runs.slice(0, RUNS_READ).map((run) => t('{count} {colour}', run)),
          ),
        })
      : t('An empty track.');
  });
  return [describeCannon(t, state), ...chains].join(' ');
}

export function bannerText(t: Translate, effect: Effect): string | undefined {
  switch (effect.type) {
    case 'pop': {
      const { depth, seconds, isThroughGap, streak } = effect;
      if (depth > 1 && seconds > 0) return t('Reaction ×{depth} +{seconds} s', { depth, seconds });
      if (depth > 1) return t('Reaction ×{depth}', { depth });
      if (isThroughGap) return t('Gap shot');
      return streak > 0 && streak % 5 === 0 ? t('{count} in a row', { count: streak }) : undefined;
    }
    case 'power':
      return t(POWER_NAMES[effect.power]);
    case 'target':
      return t('Now clear the track');
    case 'wave':
      return t('Wave {number}', { number: effect.number });
    case 'calm':
      return t('The wave has passed');
    case 'clear':
      return t('All clear +{points}', { points: effect.points });
    default:
      return undefined;
  }
}

function describeEffect(t: Translate, effect: Effect): string | undefined {
  const banner = bannerText(t, effect);
  switch (effect.type) {
    case 'pop': {
      const popped = t('{count} popped for {points}.', {
        count: effect.bubbles.length,
        points: effect.points,
      });
      return banner ? `${popped} ${banner}.` : popped;
    }
    case 'stay':
      return t('No pop.');
    case 'miss':
      return t('Missed.');
    case 'crack':
      return t('Sugar cracked.');
    case 'block':
      return t('A wasp took the shot.');
    case 'turn':
      return t('The teapot turns.');
    case 'tunnel':
      return t('The chain enters a tunnel.');
    case 'swap':
      return t('Swapped.');
    case 'escape':
      return t('A bubble escaped.');
    default:
      return banner && `${banner}.`;
  }
}

/** Announces the result of each shot, and what is loaded now. */
export function narrate(
  { session: { actor } }: RunningGame<typeof machine, unknown>,
  { say, t }: Speech,
): () => void {
  const pending: string[] = [];
  return listenTo(actor, {
    effects({ effects }) {
      pending.push(...effects.flatMap((effect) => describeEffect(t, effect) ?? []));
    },
    replaced({ cause }) {
      const { state } = actor.getSnapshot().context;
      const hazard = state.time === 0 && newHazardOf(t, state);
      if (hazard) pending.push(hazard);
      if (cause === 'start') pending.push(goalOf(t, state));
    },
    snapshot(snapshot, before) {
      const { state } = snapshot.context;
      const hasEntered = (name: 'paused' | 'game-over'): boolean =>
        snapshot.matches(name) && !before.matches(name);
      if (isInDanger(state) && !isInDanger(before.context.state))
        pending.push(t('The chain is near the jar.'));
      const text = pending.splice(0).join(' ');

      if (hasEntered('paused')) say(t('Paused.'));
      else if (hasEntered('game-over'))
        say(`${resultTitle(t, state)}. ${t('Score {score}.', { score: state.score })}`);
      else if (text) say(`${text} ${describeCannon(t, state)}`);
    },
  });
}
