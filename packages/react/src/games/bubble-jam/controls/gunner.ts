import type { Move } from '@games/bubble-jam';
import { angleOf } from '../board/view.ts';
import type { JamSession } from '../session.ts';

/** In degrees and seconds. A tap nudges the aim, and a held key gathers speed. */
const TURN = { nudge: 1, from: 25, to: 260, within: 0.45 };

function degreesAfter(seconds: number): number {
  const rising = Math.min(seconds, TURN.within);
  const gain = (TURN.to - TURN.from) / TURN.within;
  return (
    TURN.nudge + TURN.from * rising + (gain * rising * rising) / 2 + TURN.to * (seconds - rising)
  );
}

/** Aims and fires for every device. The aim is no part of the game until a shot is fired. */
export class Gunner {
  readonly #session: JamSession;
  readonly #listeners = new Set<() => void>();
  #aim = -Math.PI / 2;
  #turning: { way: number; since: number } | undefined;

  /** The time of the latest shot or swap that was asked for, on the game's clock. */
  lastPressAt = -Infinity;
  /** Where a hint says to fire, in radians on the field. */
  hint: number | undefined;

  constructor(session: JamSession) {
    this.#session = session;
  }

  /** In radians on the field. */
  get aim(): number {
    if (!this.#turning) return this.#aim;
    const seconds = (this.#session.clock.now() - this.#turning.since) / 1000;
    return this.#aim + (this.#turning.way * degreesAfter(seconds) * Math.PI) / 180;
  }

  get isTurning(): boolean {
    return this.#turning !== undefined;
  }

  point(aim: number): void {
    this.#set(aim, 0);
  }

  /** @param way 1 is clockwise, and 0 stops. */
  turn(way: number): void {
    if (way !== (this.#turning?.way ?? 0)) this.#set(this.aim, way);
  }

  /** The cannon turns to a hint once, and is the player's from then on. */
  showHint(aim: number | undefined): void {
    if (aim !== undefined && this.hint === undefined) this.point(aim);
    this.hint = aim;
    for (const listener of this.#listeners) listener();
  }

  fire(): void {
    this.#play({ shoot: angleOf(this.aim) });
  }

  swap(): void {
    this.#play('swap');
  }

  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  #set(aim: number, way: number): void {
    this.#aim = aim;
    this.#turning = way === 0 ? undefined : { way, since: this.#session.clock.now() };
    for (const listener of this.#listeners) listener();
  }

  #play(move: Move): void {
    this.lastPressAt = this.#session.clock.now();
    this.#session.play(move);
  }
}
