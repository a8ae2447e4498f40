import type { GameEffect, GameInput, Rules } from '@games/core';
import { readText, type GameActor } from '@games/core/kit';
import { createActor, type AnyStateMachine } from 'xstate';
import type { StoreApi } from 'zustand/vanilla';
import { GameClock } from '../motion/clock.ts';
import { Motion } from '../motion/motion.ts';
import { Saves } from '../storage/saves.ts';
import { createScores, type ScoreState } from '../storage/scores.ts';
import { createStored, storedKey, type Stored, type StoredKind } from '../storage/stored.ts';
import { createNotices, type NoticeState } from './notices.ts';
import type { SessionOptions } from './options.ts';
import type { Listeners } from './reports.ts';
import { keepScore } from './scorekeeper.ts';
import { Ticker } from './ticker.ts';

/** What a headless game package exports. */
export interface GameModule<State, Move, Config, Effect extends GameEffect> {
  rules: Rules<State, Move, Config, Effect>;
  machine: AnyStateMachine;
}

/** The stores of `Session.stored`, by kind. */
export type Stores = Map<object, unknown>;

/** One running game, with all that serves it. */
export interface Session<
  State = unknown,
  Move = unknown,
  Config = unknown,
  Effect extends GameEffect = GameEffect,
> {
  rules: Rules<State, Move, Config, Effect>;
  actor: GameActor<State, Move, Effect>;
  clock: GameClock;
  ticker: Ticker;
  motion: Motion;
  scores: StoreApi<ScoreState>;
  notices: StoreApi<NoticeState>;
  /** The one store for a kind of value that this game keeps. */
  stored<Value extends object>(kind: StoredKind<Value>): StoreApi<Stored<Value>>;
  /** Plays a move, and says whether it was legal. */
  play(move: Move): boolean;
  /** Lets time run and storage follow, until the function that it gives is called. */
  attach(): () => void;
}

/**
 * Writes nothing and sets no timer, so React may call it twice. Bad options throw `InputError`.
 *
 * @param memory Stands in for storage where there is no `storageKey`.
 */
export function openSession<State, Move, Config, Effect extends GameEffect>(
  { rules, machine }: GameModule<State, Move, Config, Effect>,
  options: SessionOptions<Config, Move>,
  memory: Stores,
): Session<State, Move, Config, Effect> {
  const { seed, config, record, storageKey } = options;
  const clock = new GameClock();
  const notices = createNotices();
  const { notify } = notices.getState();
  const scores = createScores(storageKey, notify);

  function open(input: GameInput): GameActor {
    const opened = createActor(machine, { id: rules.id, input, clock }) as GameActor;
    const snapshot = opened.getSnapshot();
    if (snapshot.status === 'error') throw snapshot.error;
    return opened;
  }

  const stores = storageKey === undefined ? memory : new Map<object, unknown>();
  const key = saveKey(rules, options);
  const saves = key === undefined ? undefined : new Saves({ key, seed, rules, notify });
  const actor = saves?.resume(open) ?? open({ seed, config, record });
  const given = record === undefined ? undefined : actor.getSnapshot().context.record;
  const ticker = new Ticker(actor, clock);

  return {
    rules,
    actor: actor as GameActor<State, Move, Effect>,
    clock,
    ticker,
    motion: new Motion(clock),
    scores,
    notices,
    stored<Value extends object>(kind: StoredKind<Value>) {
      const store =
        stores.get(kind) ?? createStored(kind, storedKey(storageKey, rules.id, kind), notify);
      stores.set(kind, store);
      return store as StoreApi<Stored<Value>>;
    },
    play(move) {
      const before = actor.getSnapshot().context.record;
      actor.send({ type: 'move', move });
      return actor.getSnapshot().context.record !== before;
    },
    attach() {
      clock.setPaused(false);
      actor.start();
      const rejections = actor.on('rejected', ({ error }) => {
        notify(() => error.message);
      });
      const stopSaving = saves?.track(actor);
      const stopScoring = keepScore(rules, actor, scores, given);
      const stopTicking = rules.tick && ticker.attach();
      // A stopped actor cannot start again, and React does attach twice. With its clock paused, the
      // actor holds no timer and is collected like any other object.
      return () => {
        rejections.unsubscribe();
        stopTicking?.();
        stopSaving?.();
        stopScoring();
        clock.setPaused(true);
      };
    },
  };
}

function saveKey(rules: Rules, options: Omit<SessionOptions, keyof Listeners>): string | undefined {
  const { config, record, storageKey, mode, saveAs } = options;
  if (storageKey === undefined || record !== undefined) return undefined;
  const key = `${readText('storageKey', storageKey)}:save:${rules.id}`;
  if (config === undefined) return key;
  return `${key}:${mode ?? JSON.stringify(rules.parseConfig(config)) + (saveAs ?? '')}`;
}
