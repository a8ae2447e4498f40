import { fingerprint } from '../fingerprint.ts';
import { assist } from '../game/assist.ts';
import type { Session } from '../game/session.ts';
import { watch } from '../game/watch.ts';
import { perform, type Cue } from '../playback/perform.ts';
import type { Adviser } from './adviser.ts';
import type { Advice } from './foresight.ts';

/** How many moves the bot may be ahead of the game, so that a fast game seldom waits for it. */
const LEAD = 6;

export interface Autoplay {
  setSpeed: (speed: number) => void;
  stop: () => void;
}

/**
 * Lets the bot play. Its moves come at the same ticks however slow its search is, since the clock
 * stands still whenever the next is not known yet.
 *
 * @param onEnd Is called when the bot has no move left, or anything else changes the game.
 */
export function autoplay(session: Session, adviser: Adviser, onEnd: () => void): Autoplay {
  const { rules, actor, clock } = session;
  const first = actor.getSnapshot().context;
  const cues: Cue[] = [];
  const cueAt = (moves: number): Cue | undefined => cues[moves - first.record.moves.length];
  const played = (): number => actor.getSnapshot().context.record.moves.length;
  let [speed, isWaiting, isAsking, isStopped] = [1, false, true, false];
  const performance = perform(session, { cueAt, onEnd: end });

  function hear({ wait, move }: Advice): void {
    cues.push({ tick: (cues.at(-1)?.tick ?? first.record.ticks) + wait, move });
    isAsking = false;
    if (move !== undefined) assist(actor);
    performance.prompt();
    keepAhead();
  }

  function keepAhead(): void {
    if (isStopped) return;
    const mustWait = rules.tick !== undefined && !cueAt(played());
    if (mustWait !== isWaiting) {
      isWaiting = mustWait;
      clock.setSpeed(isWaiting ? 0 : speed);
    }
    if (isAsking || cues.at(-1)?.move === undefined || cueAt(played() + LEAD)) return;
    isAsking = true;
    adviser.ask({}, hear);
  }

  const stopWatching = watch(actor, ({ context }, before) => {
    if (context.state === before.context.state) return;
    const last = cueAt(played() - 1);
    const isOwn = !last || fingerprint(last.move) === fingerprint(context.record.moves.at(-1)?.[1]);
    if (isOwn && (context.cause === 'move' || context.cause === 'tick')) keepAhead();
    else end();
  });
  keepAhead();
  adviser.ask({ state: first.state }, hear);

  function stop(): void {
    if (isStopped) return;
    isStopped = true;
    stopWatching();
    performance.stop();
    adviser.cancel();
    clock.setSpeed(1);
  }

  function end(): void {
    stop();
    onEnd();
  }

  return {
    setSpeed(chosen) {
      speed = chosen;
      if (!isWaiting && !isStopped) clock.setSpeed(speed);
    },
    stop,
  };
}
