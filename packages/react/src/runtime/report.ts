// Calls the app's callbacks.
import type { GameContext, GameEffect, GameRecord, Rules } from '@games/core';
import { combineCleanups } from '../listeners.ts';
import { isRunning, listenTo } from './game-events.ts';
import type { GameResult, LatestOptions, PlayEvent, RecordChange } from './options.ts';
import type { OwnRecords } from './own-records.ts';
import type { Session } from './session.ts';

export const resultOf = (
  rules: Rules,
  { state, record }: GameContext,
  own: OwnRecords,
): GameResult => ({
  score: rules.score(state),
  status: rules.status(state),
  record: own.add(record),
});

const TICKS_A_SECOND = 60;

/** For each component: the session that it last announced. StrictMode and Suspense mount one again. */
const announced = new WeakMap<object, Session>();

/**
 * Reports what is played, and not what is replayed. Returns a function that stops.
 *
 * @param isOtherMode The session takes the place of another mode's, so the record has changed.
 */
export function report(
  session: Session,
  options: LatestOptions,
  own: OwnRecords,
  isOtherMode: boolean,
): () => void {
  const { rules, actor, notices } = session;
  const now = (): GameContext => actor.getSnapshot().context;
  /** The end that play has reached, until it is reported. */
  let end: GameContext | undefined;
  let reported = now().record;
  let wasPaused = actor.getSnapshot().matches('paused');

  /** A seek changes no record, though it shows another. */
  const present = (): GameRecord => (now().present ?? now()).record;

  function tell(event: PlayEvent): void {
    options.current.onEvent?.(event);
  }

  function change(cause: RecordChange['cause']): void {
    reported = present();
    options.current.onChange?.({ record: own.add(reported), cause });
  }

  function open(isChange: boolean): void {
    const cause = now().cause === 'start' ? 'start' : 'load';
    if (isChange) change(cause);
    tell({ type: cause, seed: present().seed });
  }

  // An end that is cut short, by a new game say, was reached all the same.
  function reportEnd(): void {
    const result = end && resultOf(rules, end, own);
    end = undefined;
    if (!result) return;
    options.current.onGameOver?.(result);
    tell({ type: 'end', ...result });
  }

  /** The changes that no event announces. */
  function reportRest(isTimeRunning = false): void {
    const { assisted, config, ticks, moves } = present();
    if (assisted !== reported.assisted) change('assist');
    else if (config !== reported.config) change('edit');
    // The inspector can make an earlier moment the present.
    else if (moves.length < reported.moves.length) change('undo');
    else if (Math.abs(ticks - reported.ticks) >= (isTimeRunning ? TICKS_A_SECOND : 1))
      change('tick');
  }

  function reportErrors(): void {
    for (const error of notices.getState().takeErrors()) options.current.onError?.(error);
  }

  if (announced.get(options) !== session) {
    announced.set(options, session);
    // The app has opened another game, and may come back to the last one by its record.
    if (!isOtherMode) own.clear();
    open(isOtherMode);
  }
  reportErrors();
  return combineCleanups(
    listenTo(actor, {
      moved({ move, isReplay }) {
        reportEnd();
        if (isReplay) return;
        const type = now().cause === 'redo' ? 'redo' : 'move';
        options.current.onMove?.({ move, ...resultOf(rules, now(), own) });
        change(type);
        tell({ type, move });
      },
      effects({ effects }) {
        if (now().present) return;
        for (const effect of effects) tell({ type: 'effect', effect: effect as GameEffect });
      },
      ended({ isReplay }) {
        if (!isReplay) end = now();
      },
      replaced({ cause }) {
        reportEnd();
        if (cause === 'undo') {
          change(cause);
          tell({ type: cause });
        } else if (cause !== 'seek') open(true);
        // A game that takes the place of a paused one was not resumed.
        wasPaused = false;
      },
      snapshot(snapshot) {
        // The record may be marked as assisted while the end is being shown.
        end &&= snapshot.context;
        reportRest(isRunning(snapshot));
        const isPaused = snapshot.matches('paused');
        if (isPaused !== wasPaused) tell({ type: isPaused ? 'pause' : 'resume' });
        wasPaused = isPaused;
      },
      endShown: reportEnd,
    }),
    notices.subscribe(reportErrors),
    reportRest,
    reportEnd,
  );
}
