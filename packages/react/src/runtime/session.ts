// It imports no machine, so that an app can call `pauseForDialog` before it has loaded a game.
import { InputError, type GameEffect, type GameEvent, type Rules } from '@games/core';
import type { GameActor } from '@games/core/kit';
import type { AnyStateMachine } from 'xstate';
import type { StoreApi } from 'zustand/vanilla';
import type { View } from '../dom.ts';
import type { GameClock } from '../motion/clock.ts';
import type { Motion } from '../motion/motion.ts';
import type { Assistance } from '../storage/assistance.ts';
import type { NamedKey, StoredKind } from '../storage/keys.ts';
import type { Save } from '../storage/save.ts';
import type { NoticeState, ScoreState, ValueState } from '../storage/stores.ts';
import type { PauseReason, SessionActor } from './session-machine.ts';

/** What a headless game package exports. */
export interface GameModule<State, Move, Config, Effect extends GameEffect> {
  rules: Rules<State, Move, Config, Effect>;
  machine: AnyStateMachine;
}

/** What a game's own code may use of a session. */
export interface PublicSession<Actor, Move> {
  /** The game's actor. */
  actor: Actor;
  /** The version of the rules that a new game gets. The game in play has its own in its record. */
  version: number;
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
  assistance: StoreApi<ValueState<Assistance>>;
  storageKey: string | undefined;
  /** The key of the game in play. A game that was opened by its seed or record has none. */
  saveKey: NamedKey<Save> | undefined;
  stores: Stores;
  /** All the components of a game share one store for each kind. */
  storeFor<Value extends object>(kind: StoredKind<Value>): StoreApi<ValueState<Value>>;
  dealing: StoreApi<Dealing>;
  /**
   * Puts another game in play. One with no seed waits for the app's `onNewGame`, if there is one.
   *
   * @param before Is called just before, unless the game never comes.
   */
  start: (event: StartEvent, before?: () => void) => void;
  /** Starts the game, its ticks and its saving. Returns a function that suspends them. */
  mount(): () => void;
  /** Takes its timers, frames and visibility from this window from now on. */
  showIn(view: View): void;
  /** Keeps the game paused. Returns a function that releases it. */
  hold(reason: PauseReason): () => void;
}

type StartEvent = Extract<GameEvent, { type: 'restart' | 'load' }>;

/** A new game that waits for its seed. */
export interface Deal {
  session: Session;
  config: unknown;
  start: (seed: string | undefined) => void;
}

export interface Dealing {
  hasDealer: boolean;
  /** Until the first game is dealt, the actor holds one that is never shown, played or saved. */
  hasGame: boolean;
  deal?: Deal;
}

export interface SessionOptions {
  seed?: string;
  config?: unknown;
  record?: unknown;
  version?: number;
  storageKey?: string;
  saveAs?: string;
  /** Whether the app has an `onNewGame`. */
  hasDealer?: boolean;
  /** One of several games that each keep a save. The save's key has it in place of `config`. */
  mode?: string;
}

/** The stores of `useStored`, by kind. */
export type Stores = Map<object, unknown>;

/** By their games' actors. */
export const sessions = new WeakMap<object, Session>();

/** The session of a game's actor. One that was made outside React has none. */
export const sessionOf = (actor: object): Session | undefined => sessions.get(actor);

/** Throws `InputError` for an actor with no session. */
export function requireSession(actor: object): Session {
  const session = sessions.get(actor);
  if (session) return session;
  throw new InputError('actor must come from onActor or from useGame.');
}

/**
 * Keeps a clocked game from running behind a dialog of the app's. Call the function that it returns
 * when the dialog closes. The game then stays paused until the player resumes it.
 *
 * @param actor From `onActor` or from `useGame`.
 */
export const pauseForDialog = (actor: GameActor): (() => void) =>
  requireSession(actor).hold('dialog');
