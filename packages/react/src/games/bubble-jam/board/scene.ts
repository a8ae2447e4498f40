import { termsOf, tracksOf, type Effect, type State } from '@games/bubble-jam';
import {
  combineCleanups,
  isRunning,
  listenTo,
  type Drawing,
  type DrawList,
  type Scene,
  type Size,
} from '../../../kit/index.ts';
import { coversOf } from '../art/covers.ts';
import { FINISHES } from '../art/finishes.ts';
import { tableFor } from '../art/table.ts';
import type { Gunner } from '../controls/gunner.ts';
import type { JamSession } from '../session.ts';
import {
  paintCannon,
  paintGuide,
  paintShots,
  paintTimers,
  SETTLES_IN,
  type Handling,
} from './cannon.ts';
import { paintChains } from './chain.ts';
import type { Frame } from './frame.ts';
import { paintJars } from './jars.ts';
import { figuresFor, hides, joltOf, sparksFor, type Spark } from './sparks.ts';
import { angleOf, LEVEL, radiansOf, viewFor, type View } from './view.ts';

/** In milliseconds. */
const SHAKE_LASTS = 260;

/** The field, drawn between the last two ticks. */
export class FieldScene implements Scene {
  readonly #session: JamSession;
  readonly #gunner: Gunner;
  readonly #handling: Handling = { firedAt: -Infinity, swappedAt: -Infinity };
  #view = LEVEL;
  #set: { course: string; view: View; table: Drawing; covers: Drawing[] } | undefined;
  #before: State | undefined;
  #sparks: { spark: Spark; since: number }[] = [];
  #jolt = { size: 0, since: -Infinity };

  constructor(session: JamSession, gunner: Gunner) {
    this.#session = session;
    this.#gunner = gunner;
  }

  fit(size: Size): number {
    this.#view = viewFor(size);
    return Math.min(size.width / this.#view.width, size.height / this.#view.height);
  }

  subscribe(wake: () => void): () => void {
    const { actor, clock } = this.#session;
    return combineCleanups(
      listenTo(actor, {
        effects: ({ effects }) => {
          for (const effect of effects) this.#hear(effect, clock.now());
        },
        replaced: () => {
          this.#sparks = [];
          this.#before = undefined;
        },
        snapshot: ({ context: { state, record } }, { context: earlier }) => {
          // Only a tick changes the state and keeps the same list of moves.
          if (state !== earlier.state && record.moves === earlier.record.moves) {
            this.#before = earlier.state;
          }
          wake();
        },
      }),
      this.#gunner.subscribe(wake),
      clock.subscribe(wake),
    );
  }

  paint(easel: DrawList): boolean {
    const { actor, clock, motion, catchUp } = this.#session;
    const between = catchUp();
    const snapshot = actor.getSnapshot();
    const { state } = snapshot.context;
    const now = clock.now();
    // A game that stands still shows its state, and not the way there.
    const isMoving = clock.rate > 0 && isRunning(snapshot);
    const [before, share] = [this.#before ?? state, isMoving ? between : 1];
    this.#sparks = this.#sparks.filter(({ spark, since }) => now - since < spark.lasts);

    easel.paint(() => {
      this.#paintField({
        easel,
        view: this.#view,
        state,
        before,
        share,
        now,
        isCalm: motion.isReduced,
      });
    });
    const { firedAt, swappedAt } = this.#handling;
    const isSettling = this.#sparks.length > 0 || now - Math.max(firedAt, swappedAt) < SETTLES_IN;
    return isMoving || (clock.rate > 0 && (isSettling || this.#gunner.isTurning));
  }

  #paintField(frame: Frame): void {
    const { easel, state, now } = frame;
    const { table, covers } = this.#setFor(state);
    const aim = this.#gunner.aim;
    const paintSparks = (isLow: boolean): void => {
      for (const { spark, since } of this.#sparks) {
        if ((spark.isLow ?? false) === isLow) spark.paint(frame, (now - since) / spark.lasts);
      }
    };

    const shake = this.#jolt.size * Math.max(1 - (now - this.#jolt.since) / SHAKE_LASTS, 0);
    easel.setOrigin({ x: shake * Math.sin(now / 13), y: shake * Math.cos(now / 17) });
    easel.draw(table, { x: 0, y: 0 });
    paintJars(frame);
    paintSparks(true);
    paintChains(frame, covers);
    paintTimers(frame);
    if (state.status === 'playing') paintGuide(frame, aim);
    const advised = this.#gunner.hint;
    if (advised !== undefined) paintGuide(frame, advised, true);
    paintCannon(frame, aim, this.#handling);
    paintShots(frame);
    paintSparks(false);
  }

  #setFor(state: State): { table: Drawing; covers: Drawing[] } {
    const [{ course }, view] = [termsOf(state), this.#view];
    if (this.#set?.course !== course || this.#set.view !== view) {
      const [tracks, finish] = [tracksOf(state), FINISHES[course]];
      const covers = tracks.flatMap((track) => coversOf(track, finish, view));
      this.#set = { course, view, table: tableFor(tracks, finish, view), covers };
    }
    return this.#set;
  }

  #hear(effect: Effect, since: number): void {
    // A bot or a replay fires without aiming.
    if (
      effect.type === 'fire' &&
      effect.angle !== angleOf(this.#gunner.aim) &&
      !this.#gunner.isTurning
    ) {
      this.#gunner.point(radiansOf(effect.angle));
    }
    const { isReduced } = this.#session.motion;
    const sparks = [...(isReduced ? [] : sparksFor(effect)), ...figuresFor(effect)];
    this.#sparks = this.#sparks.filter(({ spark }) => !sparks.some((next) => hides(next, spark)));
    this.#sparks.push(...sparks.map((spark) => ({ spark, since })));
    if (isReduced) return;
    if (effect.type === 'fire') this.#handling.firedAt = since;
    if (effect.type === 'swap') this.#handling.swappedAt = since;
    const size = joltOf(effect);
    if (size > 0) this.#jolt = { size, since };
  }
}
