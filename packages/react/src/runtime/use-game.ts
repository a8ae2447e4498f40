import type { GameEffect, GameRecord } from '@games/core';
import { presentOf, type GameActor } from '@games/core/kit';
import { useMemo } from 'react';
import type { Actor, AnyStateMachine } from 'xstate';
import { useStore } from 'zustand';
import { translator, type Labels, type Locale } from '../i18n/translate.ts';
import type { GameOptions, Waiting } from './options.ts';
import { useOwnRecords, type OwnRecords } from './own-records.ts';
import type { GameModule, Session } from './session.ts';
import { useAppStorage, useSession, withoutNulls } from './use-session.ts';

/** What an app can do to a game, through its `ref` or from `useGame`. */
export interface GameHandle<Move = unknown, Config = unknown> {
  /** Plays a move, and returns whether it was played at once. */
  play: (move: Move) => boolean;
  undo: () => void;
  /** Starts a game, by default with a new seed and the same config. */
  restart: (options?: { seed?: string; config?: Partial<Config> }) => void;
  getRecord: () => GameRecord<Move, Config>;
}

export interface Game<State, Move, Effect, Config = unknown> extends GameHandle<Move, Config> {
  /** Read it with `useSelector` from `@xstate/react`, and send it any event. */
  actor: GameActor<State, Move, Effect>;
  /** What the player should be told: a damaged save, say. A bare board shows these itself. */
  notices: readonly string[];
  /** Is there while the game waits for `storage` or `onNewGame`. A bare board shows it itself. */
  waiting?: Waiting;
}

interface Exactly<Machine extends AnyStateMachine> {
  /** The same actor, with the types of the game's `exactMachine`. */
  exactActor: Actor<Machine>;
}

export const handleOf = ({ actor, play, start }: Session, own: OwnRecords): GameHandle => ({
  play,
  undo() {
    actor.send({ type: 'undo' });
  },
  restart({ seed, config } = {}) {
    start({ type: 'restart', seed, config });
  },
  getRecord: () => own.add(presentOf(actor.getSnapshot().context).record),
});

/** Runs a game's machine, for a bare board or one of your own. Bad options throw `InputError`. */
export function useGame<
  State,
  Move,
  Config,
  Effect extends GameEffect,
  Machine extends AnyStateMachine = AnyStateMachine,
>(
  game: GameModule<State, Move, Config, Effect> & { exactMachine?: Machine },
  options: GameOptions<Config, Move, Effect> & { locale?: Locale; labels?: Labels } = {},
): Game<State, Move, Effect, Config> & Exactly<Machine> {
  const known = useOwnRecords(useAppStorage(game.rules, withoutNulls(options as GameOptions)));
  const [session, waiting] = useSession(game, known);
  const { ownRecords } = known;
  const { locale, labels } = options;
  const notices = useStore(session.notices, (state) => state.notices);
  return useMemo(
    () => ({
      ...handleOf(session, ownRecords),
      waiting,
      actor: session.actor,
      exactActor: session.actor,
      notices: notices.map((notice) => notice(translator(labels, locale))),
    }),
    [session, ownRecords, waiting, notices, labels, locale],
  ) as unknown as Game<State, Move, Effect, Config> & Exactly<Machine>;
}
