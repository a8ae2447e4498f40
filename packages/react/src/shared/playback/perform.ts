import type { Rules } from '@games/core';
import type { GameActor } from '@games/core/kit';
import { hasBegun } from '../game/ticker.ts';
import { watch } from '../game/watch.ts';
import type { GameClock } from '../motion/clock.ts';

/** In milliseconds: how long a game of turns rests between two moves. */
const BEAT = 180;

/** A move and the tick that it is due at. One with no move is the end. */
export interface Cue {
  tick: number;
  move?: unknown;
}

export interface Script {
  /** What follows that many moves, once it is known. */
  cueAt(moves: number): Cue | undefined;
  onEnd(): void;
}

export interface Performance {
  /** Looks at the script again, after it has grown. */
  prompt: () => void;
  stop: () => void;
}

/** Plays a script's moves into a game, each at its tick, or as soon as the last has been shown. */
export function perform(
  { rules, actor, clock }: { rules: Rules; actor: GameActor; clock: GameClock },
  script: Script,
): Performance {
  let timer: ReturnType<GameClock['setTimeout']> | undefined;
  let beat = 0;
  // An event that is sent to a busy actor waits, and other snapshots may come before it is played.
  let answered: unknown;

  function prompt(): void {
    const snapshot = actor.getSnapshot();
    const { state, record } = snapshot.context;
    const cue = script.cueAt(record.moves.length);
    const isBusy = snapshot.matches('paused') || (!rules.tick && snapshot.matches('animating'));
    if (!cue || isBusy || state === answered) return;

    if (cue.tick > record.ticks) {
      if (hasBegun(snapshot)) return;
      answered = state;
      actor.send({ type: 'tick' });
    } else if (cue.move === undefined) {
      script.onEnd();
    } else {
      answered = state;
      const play = (): void => {
        actor.send({ type: 'move', move: cue.move });
      };
      if (rules.tick) play();
      else timer = clock.setTimeout(play, beat);
      beat = BEAT;
    }
  }

  const stopWatching = watch(actor, prompt);
  return {
    prompt,
    stop() {
      stopWatching();
      if (timer) clock.clearTimeout(timer);
    },
  };
}
