import {
  cannonOf,
  termsOf,
  tracksOf,
  type Effect,
  type machine,
  type State,
} from '@games/bubble-jam';
import {
  combineCleanups,
  isRunning,
  listenTo,
  onDemand,
  type Drawing,
  type DrawList,
  type GameSession,
  type Scene,
  type Size,
} from '../../../kit/index.ts';
import { backgroundFor, coversOf, woodFor, type Table } from '../art/background.ts';
import type { AimController } from '../controls.ts';
import { worldOf } from '../worlds/index.ts';
import {
  paintCannon,
  paintGuide,
  paintShots,
  paintTimers,
  SETTLES_IN,
  type CannonTimes,
} from './cannon.ts';
import { paintChains, paintJars } from './chain.ts';
import type { Particle } from './particles.ts';
import {
  between,
  LANDSCAPE,
  radiansOf,
  viewFor,
  type PaintContext,
  type View,
  type World,
} from './view.ts';

/** Fetched at the first shot, which takes longer to land. */
export const particleCode = /* @__PURE__ */ onDemand(() => import('./particles.ts'));

/** In milliseconds. */
const SHAKE_DURATION = 260;

/** What the player has chosen in place of the wooden table and the china teapot. */
export interface Look {
  table: Table;
  teapot: Drawing;
}

/** The field, drawn between the last two ticks. */
export class FieldScene implements Scene {
  readonly #session: GameSession<typeof machine>;
  readonly #controller: AimController;
  readonly #look: Partial<Look>;
  readonly #world: World | undefined;
  readonly #cannonTimes: CannonTimes = { firedAt: -Infinity, swappedAt: -Infinity };
  #view = LANDSCAPE;
  #art:
    | { course: string; level: number; view: View; background: Drawing; covers: Drawing[] }
    | undefined;
  #before: State | undefined;
  #particles: { particle: Particle; since: number }[] = [];
  #shake = { size: 0, since: -Infinity };

  constructor(
    session: GameSession<typeof machine>,
    controller: AimController,
    look: Partial<Look> = {},
    world?: World,
  ) {
    this.#world = world;
    this.#look = look;
    this.#session = session;
    this.#controller = controller;
  }

  fit(size: Size): number {
    this.#view = viewFor(size);
    return Math.min(size.width / this.#view.width, size.height / this.#view.height);
  }

  subscribe(requestFrame: () => void): () => void {
    const { actor, clock } = this.#session;
    return combineCleanups(
      listenTo(actor, {
        effects: ({ effects }) => {
          for (const effect of effects) this.#handleEffect(effect, clock.now());
        },
        replaced: () => {
          this.#particles = [];
          this.#before = undefined;
        },
        snapshot: ({ context: { state, record } }, { context: earlier }) => {
          // Only a tick changes the state and keeps the same list of moves.
          if (state !== earlier.state && record.moves === earlier.record.moves) {
            this.#before = earlier.state;
          }
          requestFrame();
        },
      }),
      this.#controller.subscribe(requestFrame),
      clock.subscribe(requestFrame),
    );
  }

  paint(drawList: DrawList): boolean {
    const { actor, clock, motion, catchUp } = this.#session;
    const partOfTick = catchUp();
    const snapshot = actor.getSnapshot();
    const { state } = snapshot.context;
    // Its world is on its way, and will get a scene of its own.
    if (!this.#world && worldOf(state.level) > 0) return false;
    const now = clock.now();
    // A stopped game is drawn at its state, with no interpolation.
    const isMoving = clock.rate > 0 && isRunning(snapshot);
    const [before, progress] = [this.#before ?? state, isMoving ? partOfTick : 1];
    this.#particles = this.#particles.filter(
      ({ particle, since }) => now - since < particle.duration,
    );

    drawList.paint(() => {
      this.#paintField({
        drawList,
        view: this.#view,
        world: this.#world,
        cannon: this.#view.show(between(cannonOf(before), cannonOf(state), progress)),
        state,
        before,
        progress,
        now,
        isReducedMotion: motion.isReduced,
      });
    });
    const { firedAt, swappedAt } = this.#cannonTimes;
    const isSettling =
      this.#particles.length > 0 || now - Math.max(firedAt, swappedAt) < SETTLES_IN;
    return isMoving || (clock.rate > 0 && (isSettling || this.#controller.isTurning));
  }

  #paintField(context: PaintContext): void {
    const { drawList, world, state, now } = context;
    const { background, covers } = this.#artFor(state);
    const aim = this.#controller.aim;
    const paintParticles = (isUnderChain: boolean): void => {
      for (const { particle, since } of this.#particles) {
        if ((particle.isUnderChain ?? false) === isUnderChain)
          particle.paint(context, (now - since) / particle.duration);
      }
    };

    const offset = this.#shake.size * Math.max(1 - (now - this.#shake.since) / SHAKE_DURATION, 0);
    drawList.setOrigin({ x: offset * Math.sin(now / 13), y: offset * Math.cos(now / 17) });
    drawList.draw(background, { x: 0, y: 0 });
    paintJars(context);
    paintParticles(true);
    paintChains(context, covers);
    world?.paintLifebelt(context);
    paintTimers(context);
    world?.paintWasps(context);
    if (state.status === 'playing') paintGuide(context, aim);
    const { hint } = this.#controller;
    if (hint !== undefined) paintGuide(context, hint, true);
    paintCannon(context, aim, this.#cannonTimes, this.#look.teapot);
    paintShots(context);
    paintParticles(false);
  }

  #artFor(state: State): { background: Drawing; covers: Drawing[] } {
    const [{ course }, { level }, view] = [termsOf(state), state, this.#view];
    if (this.#art?.course !== course || this.#art.level !== level || this.#art.view !== view) {
      const tracks = tracksOf(state);
      const table = this.#look.table ?? this.#world?.tableFor(level) ?? woodFor(course);
      const covers = tracks.flatMap((track) => coversOf(track, table.palette, view));
      const background = backgroundFor(tracks, table, view, this.#world?.standFor(state, view));
      this.#art = { course, level, view, background, covers };
    }
    return this.#art;
  }

  #handleEffect(effect: Effect, since: number): void {
    // A bot or a replay fires without aiming.
    if (
      effect.type === 'fire' &&
      effect.angle !== this.#controller.lastShot &&
      !this.#controller.isTurning
    ) {
      this.#controller.point(radiansOf(effect.angle));
    }
    const { isReduced } = this.#session.motion;
    particleCode.run(({ floatingScoresFor, overlaps, particlesFor, shakeSizeOf }) => {
      const particles = [...(isReduced ? [] : particlesFor(effect)), ...floatingScoresFor(effect)];
      this.#particles = this.#particles.filter(
        ({ particle }) => !particles.some((next) => overlaps(next, particle)),
      );
      this.#particles.push(...particles.map((particle) => ({ particle, since })));
      const size = isReduced ? 0 : shakeSizeOf(effect);
      if (size > 0) this.#shake = { size, since };
    });
    if (isReduced) return;
    if (effect.type === 'fire') this.#cannonTimes.firedAt = since;
    if (effect.type === 'swap') this.#cannonTimes.swappedAt = since;
  }
}
