import { InputError, type GameEffect, type GameInput, type Rules } from '@games/core';
import { readText, type GameActor } from '@games/core/kit';
import { createActor, fromCallback, type AnyStateMachine } from 'xstate';
import type { StoreApi } from 'zustand/vanilla';
import { combineCleanups } from '../listeners.ts';
import { GameClock } from '../motion/clock.ts';
import { Motion } from '../motion/motion.ts';
import { saveKey, type NamedKey } from '../storage/keys.ts';
import type { Save } from '../storage/save.ts';
import {
  createNoticeStore,
  createScoreStore,
  type NoticeState,
  type ScoreState,
} from '../storage/stores.ts';
import { listenTo } from './game-events.ts';
import { openSave, trackScores } from './saver.ts';
import { sessionMachine, type PauseReason, type SessionActor } from './session-machine.ts';
import { Ticker } from './ticker.ts';

/** What a headless game package exports. */
export interface GameModule<State, Move, Config, Effect extends GameEffect> {
  rules: Rules<State, Move, Config, Effect>;
  machine: AnyStateMachine;
}

/** What a game's own code may use of a session. */
export interface PublicSession<Actor, Move> {
  /** The game's actor. */
  actor: Actor;
  clock: Pick<GameClock, 'now' | 'rate' | 'setTimeout' | 'clearTimeout' | 'subscribe'>;
  motion: Pick<Motion, 'isReduced' | 'play' | 'playDecorative'>;
  /** Plays a move, and returns whether it was played at once. */
  play: (move: Move) => boolean;
  /** Pauses or resumes for the player. */
  setPaused: (isPaused: boolean) => void;
  /**
   * Sends the ticks that are due, as a canvas should before it paints. Returns how much of the next
   * tick has passed, from 0 to 1.
   */
  catchUp: () => number;
}

/** One running game, with its clock, storage and notices. */
export interface Session extends PublicSession<GameActor, unknown> {
  rules: Rules;
  /** Runs the session machine. It ticks and saves between `mount` and `unmount`. */
  sessionActor: SessionActor;
  clock: GameClock;
  motion: Motion;
  scores: StoreApi<ScoreState>;
  notices: StoreApi<NoticeState>;
  storageKey: string | undefined;
  stores: Stores;
  /** Starts the game, its ticks and its saving. Returns a function that suspends them. */
  mount(): () => void;
  /** Keeps the game paused. Returns a function that releases it. */
  hold(reason: PauseReason): () => void;
}

export interface SessionOptions {
  seed?: string;
  config?: unknown;
  record?: unknown;
  storageKey?: string;
  saveAs?: string;
  /** One of several games that each keep a save. The save's key has it in place of `config`. */
  mode?: string;
}

/** The stores of `useStored`, by kind. */
export type Stores = Map<object, unknown>;

const sessions = new WeakMap<object, Session>();

/** The session of a game's actor. One that was made outside React has none. */
export const sessionOf = (actor: object): Session | undefined => sessions.get(actor);

/** Throws `InputError` for an actor with no session. */
export function requireSession(actor: object): Session {
  const session = sessions.get(actor);
  if (session) return session;
  throw new InputError('actor must come from onActor or from useGame.');
}

/**
 * Writes nothing and sets no timer, so React may call it twice. Bad options throw `InputError`.
 *
 * @param memory Stands in for storage where there is no `storageKey`.
 */
export function createSession(
  { rules, machine }: { rules: Rules; machine: AnyStateMachine },
  options: SessionOptions,
  memory: Stores = new Map(),
): Session {
  const { seed, config, record, storageKey } = options;
  const clock = new GameClock();
  const notices = createNoticeStore();
  const { notify } = notices.getState();
  const scores = createScoreStore(storageKey, notify);

  function open(input: GameInput): GameActor {
    const opened = createActor(machine, { id: rules.id, input, clock }) as GameActor;
    const snapshot = opened.getSnapshot();
    if (snapshot.status === 'error') throw snapshot.error;
    return opened;
  }

  const key = saveKeyFor(rules, options);
  const [resumed, startSaving] = key ? openSave(key, seed, rules, notify, open) : [];
  const actor = resumed ?? open({ seed, config, record });
  const given = record === undefined ? undefined : actor.getSnapshot().context.record;
  const ticker = new Ticker(actor, clock);

  const actors = {
    ticker: fromCallback(() => ticker.start()),
    saver: fromCallback(() =>
      combineCleanups(startSaving?.(actor), trackScores(rules, actor, scores, given)),
    ),
  };
  const sessionActor = createActor(sessionMachine.provide({ actors }), {
    id: 'session',
    input: { rules, game: actor, clock },
    clock,
  }).start();

  listenTo(actor, {
    rejected({ error }) {
      notify(() => error.message);
    },
  });

  const session: Session = {
    rules,
    actor,
    sessionActor,
    clock,
    motion: new Motion(clock),
    scores,
    notices,
    storageKey,
    stores: storageKey === undefined ? memory : new Map<object, unknown>(),
    catchUp: () => ticker.catchUp(),
    play(move) {
      const before = actor.getSnapshot().context.record;
      actor.send({ type: 'move', move });
      return actor.getSnapshot().context.record !== before;
    },
    setPaused(isPaused) {
      sessionActor.send(isPaused ? { type: 'pause', reason: 'player' } : { type: 'resume' });
    },
    mount() {
      actor.start();
      sessionActor.send({ type: 'mount' });
      return () => {
        sessionActor.send({ type: 'unmount' });
      };
    },
    hold(reason) {
      sessionActor.send({ type: 'hold', reason });
      return () => {
        sessionActor.send({ type: 'release', reason });
      };
    },
  };
  sessions.set(actor, session);
  return session;
}

function saveKeyFor(rules: Rules, options: SessionOptions): NamedKey<Save> | undefined {
  const { config, record, storageKey, mode, saveAs } = options;
  if (storageKey === undefined || record !== undefined) return undefined;
  const variant =
    config === undefined
      ? undefined
      : (mode ?? JSON.stringify(rules.parseConfig(config)) + (saveAs ?? ''));
  return saveKey(readText('storageKey', storageKey), rules, variant);
}
