import {
  positionOf,
  type Config,
  type Effect,
  type machine,
  type Rewrite,
  type State,
} from '@games/emojinos';
import type { Actor, SnapshotFrom } from 'xstate';

export type EmojinosActor = Actor<typeof machine>;
export type Snapshot = SnapshotFrom<typeof machine>;
type Context = Snapshot['context'];

type Placement = Extract<Effect, { type: 'place' }>;
export type Halt = Extract<Effect, { type: 'halt' }>;

/** One moment of the game, as the player sees it. */
export interface Scene {
  config: Config;
  position: State;
  /** `matched` and `replaced` are the two halves of a step. */
  phase: 'rest' | 'placing' | 'matched' | 'replaced';
  /** The latest move. */
  placement?: Placement;
  step?: Rewrite;
  /** The place of `step` in its chain, or 0. */
  combo: number;
  /** Why the latest chain was stopped, once it has been. */
  halt?: Halt;
  /** Whose hand is on show: never the bot's. */
  viewer: number;
  /** Whether a tile can be placed now. */
  isOpen: boolean;
}

// Many components read each snapshot, and a position can have thousands of tiles.
const scenes = new WeakMap<Snapshot, Scene>();
const positions = new WeakMap<Context, State>();

export function sceneOf(snapshot: Snapshot): Scene {
  const scene = scenes.get(snapshot) ?? stage(snapshot);
  scenes.set(snapshot, scene);
  return scene;
}

export const isAgainstBot = (config: Config): boolean =>
  config.mode === 'duel' && config.opponent === 'bot';

function stage(snapshot: Snapshot): Scene {
  const { context } = snapshot;
  const { effects, shown } = context;
  const config = context.record.config;
  const position = positions.get(context) ?? positionOf(context);
  positions.set(context, position);

  const phase = phaseOf(snapshot);
  const combo = { rest: 0, placing: 0, matched: shown, replaced: shown - 1 }[phase];
  const [placement, step] = [effects[0], effects[combo]];
  return {
    config,
    position,
    phase,
    placement: placement?.type === 'place' ? placement : undefined,
    step: step?.type === 'rewrite' ? step : undefined,
    combo,
    halt: phase === 'rest' ? effects.find((effect) => effect.type === 'halt') : undefined,
    viewer: isAgainstBot(config) ? 0 : position.turn,
    isOpen: snapshot.matches('idle'),
  };
}

function phaseOf(snapshot: Snapshot): Scene['phase'] {
  const { effects, shown } = snapshot.context;
  if (snapshot.matches({ animating: 'flashing' }) || snapshot.matches({ paused: 'matched' })) {
    return 'matched';
  }
  const isPlaying = snapshot.matches('animating') || snapshot.matches('paused');
  if (!isPlaying || snapshot.matches({ animating: 'thinking' })) return 'rest';
  const last = effects[shown - 1]?.type;
  if (last === 'place') return 'placing';
  return last === 'rewrite' ? 'replaced' : 'rest';
}
