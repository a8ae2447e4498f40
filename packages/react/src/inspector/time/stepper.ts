import { Random, type GameSnapshot } from '@games/core/kit';
import type { GameClock } from '../../motion/clock.ts';
import type { Subject } from '../../runtime/attached-game.ts';
import { hasBegun } from '../../runtime/game-events.ts';
import { TICK } from '../../runtime/ticker.ts';
import { targetsOf, watchMacrosteps } from '../macrostep.ts';

export type Unit = 'transition' | 'tick' | 'move';

/** A step gives up after a minute's worth of ticks. */
const MOST_NUDGES = 3600;

const movesOf = ({ context }: GameSnapshot): number => context.record.moves.length;

/** Moves a game on whose clock stands still. */
export class Stepper {
  readonly #subject: Subject;
  readonly #clock: GameClock;

  constructor(subject: Subject, clock: GameClock) {
    this.#subject = subject;
    this.#clock = clock;
  }

  /** @param isHalted Whether a breakpoint has been reached. */
  async step(unit: Unit, isHalted: () => boolean): Promise<void> {
    const { actor, rules } = this.#subject;
    if (unit === 'tick') {
      while (rules.tick && !isHalted() && this.#send(this.#dueMove()));
      if (!isHalted()) this.#tick();
      return;
    }

    const entered = new Set<string>();
    const stopWatching = watchMacrosteps(actor, (step) => {
      for (const path of targetsOf(step)) entered.add(path);
    });
    // A bot's turn passes through `idle` and straight on, so the state at rest would not tell.
    const hasRested = (): boolean => entered.has('idle');
    const isMoveDone = rules.tick ? this.#endOfMove() : hasRested;
    const isDone = unit === 'transition' ? () => entered.size > 0 : isMoveDone;
    for (let count = 0; count < MOST_NUDGES && !isDone() && !isHalted() && this.#nudge(); count++) {
      // React draws in between, so that each phase's motion starts at its own time on the clock.
      await Promise.resolve();
    }
    stopWatching();
  }

  /** In a clocked game: the test for the end of the move under way, or of the next if none is. */
  #endOfMove(): () => boolean {
    const { actor } = this.#subject;
    const isUnderWay = (): boolean => {
      const snapshot = actor.getSnapshot();
      const isBusy = snapshot.matches('animating') || snapshot.matches('paused');
      return isBusy && this.#dueMove() === undefined;
    };
    const last = movesOf(actor.getSnapshot()) + (isUnderWay() ? 0 : 1);
    return () => {
      const moves = movesOf(actor.getSnapshot());
      return moves > last || (moves === last && !isUnderWay());
    };
  }

  /** Makes the least thing happen that can, and says whether there was one. */
  #nudge(): boolean {
    const { actor, rules } = this.#subject;
    const snapshot = actor.getSnapshot();
    if (snapshot.matches('paused')) {
      actor.send({ type: 'resume' });
      return true;
    }
    if (this.#send(this.#dueMove() ?? this.#anyMove())) return true;

    const wait = rules.tick ? TICK : this.#clock.untilNext();
    if (wait === undefined || snapshot.matches('game-over')) return false;
    this.#clock.step(wait);
    return true;
  }

  #tick(): void {
    const { actor, rules } = this.#subject;
    if (rules.tick && actor.getSnapshot().matches('paused')) actor.send({ type: 'resume' });
    // No ticks follow the clock until the game has begun.
    if (rules.tick && !hasBegun(actor.getSnapshot())) actor.send({ type: 'tick' });
    else this.#clock.step(TICK);
  }

  /** In the past: the record's next move, if its time has come. */
  #dueMove(): unknown {
    const { actor, rules } = this.#subject;
    const snapshot = actor.getSnapshot();
    const { present, record } = snapshot.context;
    const [tick, move] = present?.record.moves[record.moves.length] ?? [];
    const isWaiting = !rules.tick && snapshot.matches('animating');
    return tick === record.ticks && !isWaiting ? move : undefined;
  }

  /** In the present, a machine that waits for the player is given a legal move. */
  #anyMove(): unknown {
    const { actor, rules } = this.#subject;
    const snapshot = actor.getSnapshot();
    const { present, record, state } = snapshot.context;
    if (present || snapshot.matches('animating')) return undefined;
    const moves = rules.moves(state);
    const random = Random.fromSeed(`${record.seed} ${record.moves.length}`);
    return moves.length > 0 ? moves[random.below(moves.length)] : undefined;
  }

  /** Says whether there was a move, and it was played. */
  #send(move: unknown): boolean {
    const { actor } = this.#subject;
    const before = movesOf(actor.getSnapshot());
    if (move !== undefined) actor.send({ type: 'move', move });
    return movesOf(actor.getSnapshot()) > before;
  }
}
