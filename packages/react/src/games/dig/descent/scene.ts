import {
  isDescent,
  stratumAt,
  type Cell,
  type DescentEffect,
  type DescentState,
  type machine,
} from '@games/dig';
import { clamp, easeOut } from 'framer-motion/dom';
import {
  combineCleanups,
  isRunning,
  listenTo,
  type DrawList,
  type GameSession,
  type Scene,
  type Size,
} from '../../../kit/index.ts';
import { character } from '../art/character.ts';
import { inUnits, UNIT } from '../art/tiles.tsx';
import type { Look } from '../look.ts';
import {
  bodyAnimationFor,
  BodyAnimator,
  paintCharacter,
  shake,
  type CharacterState,
} from '../scene/character.ts';
import { moveCamera } from '../scene/scene.ts';
import type { View } from '../scene/shaft.ts';
import { airBadge, airLevel, DARKNESS, IMPACT, livesBadge, tileArt, tube } from './art.tsx';
import { BEST_LINE, COLUMNS, paintWalls } from './background.ts';
import {
  isAir,
  paintAlert,
  paintDropZone,
  paintPiece,
  piecesOf,
  type Moment,
  type Piece,
} from './blocks.ts';
import { isAlive, paintParticle, particlesOf, type LiveParticle } from './particles.ts';
import { STRATUM_DEPTH } from './strata.ts';
import { isAirLow } from './text.ts';

/** Every board shows this many rows above the player and below. The rules and the bot count on it. */
const ROWS = { above: 4, below: 6 };
const ROWS_IN_VIEW = ROWS.above + 1 + ROWS.below;
/** In cells. The right wall has the air gauge, and the left the lives. */
const WALL = 1.05;
/** In milliseconds. */
const JOLT = 260;

/** The CSS pixels that a cell takes. */
export const cellSizeIn = ({ width, height }: Size): number =>
  Math.min(height / ROWS_IN_VIEW, width / (COLUMNS + 2 * WALL));

/** The rows above the player, on a board that is this many rows high. */
export const rowsAbove = (rows: number): number => ROWS.above + (rows - ROWS_IN_VIEW) / 2;

/** One Descent, drawn from its state and the game's clock. */
export class DescentScene implements Scene {
  readonly #session: GameSession<typeof machine>;
  readonly #look: Look;
  readonly #best: number | undefined;
  /** In cells. */
  #size: Size = { width: 0, height: 0 };
  #camera: (Cell & { at: number }) | undefined;
  #layout: (Pick<DescentState, 'shaft' | 'slabs'> & { pieces: Piece[] }) | undefined;
  #particles: LiveParticle[] = [];
  #body = new BodyAnimator();
  #facing: CharacterState['facing'] = 'right';
  /** The view jolts by this many cells. */
  #jolt = { size: 0, since: -Infinity };

  /** @param best The player's best depth, which a line marks. */
  constructor(session: GameSession<typeof machine>, look: Look, best: number | undefined) {
    this.#session = session;
    this.#look = look;
    this.#best = best;
  }

  fit(size: Size): number {
    const cell = cellSizeIn(size);
    this.#size = { width: size.width / cell, height: size.height / cell };
    return cell / UNIT;
  }

  subscribe(requestFrame: () => void): () => void {
    const { actor, clock, motion } = this.#session;
    return combineCleanups(
      listenTo(actor, {
        effects: ({ effects }) => {
          const { state } = actor.getSnapshot().context;
          if (isDescent(state))
            for (const each of effects as DescentEffect[]) this.#show(each, state);
        },
        moved: ({ move }) => {
          if (move !== 'dig') this.#facing = move;
        },
        refused: () => {
          const isFree = !actor.getSnapshot().context.state.action;
          if (isFree && !motion.isReduced) this.#body.begin(shake(), clock.now());
        },
        replaced: () => {
          this.#camera = undefined;
          this.#particles = [];
          this.#body = new BodyAnimator();
        },
        snapshot: requestFrame,
      }),
      clock.subscribe(requestFrame),
    );
  }

  paint(drawList: DrawList): boolean {
    const { actor, clock, motion, catchUp } = this.#session;
    const between = catchUp();
    const snapshot = actor.getSnapshot();
    const { state } = snapshot.context;
    if (!isDescent(state)) return false;
    const now = clock.now();
    const { isReduced } = motion;
    // At the end the clock stands, and the block that ended the game must still arrive.
    const time = state.lives > 0 ? (state.time ?? 0) + between : Number.MAX_SAFE_INTEGER;
    const moment = { time, top: state.top - 1, isReduced };

    const digger = { ...diggerIn(state, moment), facing: this.#facing };
    const target = { x: 0, y: digger.place.y - rowsAbove(this.#size.height) };
    const last = isReduced ? undefined : this.#camera;
    const camera = last ? moveCamera(last, target, now - last.at) : target;
    this.#camera = { ...camera, at: now };
    const joltLeft = Math.max(1 - (now - this.#jolt.since) / JOLT, 0);
    const y = camera.y + this.#jolt.size * joltLeft * Math.sin(joltLeft * 5 * Math.PI);
    const view = { x: (COLUMNS - this.#size.width) / 2, y, ...this.#size };
    const deformation = state.loss === 'crushed' ? FLATTENED : this.#body.deformationAt(now);
    this.#particles = this.#particles.filter((particle) => isAlive(particle, now));

    drawList.paint(() => {
      drawList.setOrigin(inUnits(view));
      paintWalls(drawList, view, this.#look.ground);
      if (state.warning > 0) paintDropZone(drawList, state, moment);
      this.#paintShaft(drawList, state, view, moment, digger.place);
      const art = character(this.#look.skin, digger.pose, 'plain');
      paintCharacter(drawList, art, digger, deformation ?? {});
      for (const particle of this.#particles) paintParticle(drawList, particle, now);
      if (state.warning > 0) paintAlert(drawList, state, digger.place, moment);
      if (isAirLow(state) && state.loss !== 'crushed') paintAirLeft(drawList, state, digger.place);
      paintGauges(drawList, state, view, moment);
    });

    const isBodyMoving = deformation !== undefined && deformation !== FLATTENED;
    const isSettling = camera !== target || isBodyMoving || joltLeft + this.#particles.length > 0;
    return clock.rate > 0 && (isRunning(snapshot) || isSettling);
  }

  #paintShaft(
    drawList: DrawList,
    state: DescentState,
    view: View,
    moment: Moment,
    digger: Cell,
  ): void {
    const { shaft, slabs } = state;
    if (this.#layout?.shaft !== shaft || this.#layout.slabs !== slabs)
      this.#layout = { shaft, slabs, pieces: piecesOf(state) };
    const inView = this.#layout.pieces.filter(({ y, art }) => {
      const top = y + moment.top;
      return top - 1 < view.y + view.height && top + art.box[3] / UNIT > view.y;
    });
    for (const piece of inView) if (!isAir(piece.tile)) paintPiece(drawList, piece, moment);
    if (state.loss === 'crushed')
      drawList.draw(IMPACT, inUnits({ x: digger.x + 0.5, y: digger.y + 0.75 }));
    if (this.#best) drawList.draw(BEST_LINE, inUnits({ x: 0, y: this.#best }));
    if (stratumAt(state.depth) === 'abyss') {
      const within = state.depth % STRATUM_DEPTH;
      const opacity = Math.min(within + 1, STRATUM_DEPTH - within) / 4;
      drawList.draw(DARKNESS, inUnits({ x: digger.x + 0.5, y: digger.y + 0.5 }), {
        scale: 7,
        opacity,
      });
    }
    for (const piece of inView) if (isAir(piece.tile)) paintPiece(drawList, piece, moment);
  }

  #show(effect: DescentEffect, { player, top }: DescentState): void {
    const { clock, motion } = this.#session;
    const since = clock.now();
    for (const particle of particlesOf(effect, player, motion.isReduced))
      this.#particles.push({ ...particle, since, top: top - 1 });
    if (motion.isReduced) return;

    if (effect.type === 'dig' || effect.type === 'crack' || effect.type === 'land')
      this.#body.begin(bodyAnimationFor(effect, this.#body.deformationAt(since) ?? {}), since);
    const size = joltOf(effect);
    if (size > 0) this.#jolt = { size, since };
  }
}

const FLATTENED = { squash: 0.6, y: 0.04 };

function joltOf(effect: DescentEffect): number {
  if (effect.type === 'lose') return effect.cause === 'crushed' ? 0.3 : 0;
  if (effect.type === 'dig') return effect.tile === 'X' ? 0.25 : 0;
  return effect.type === 'vanish' ? Math.min(0.04 * (effect.link - 1), 0.16) : 0;
}

function diggerIn(state: DescentState, { time, top, isReduced }: Moment): CharacterState {
  const { action, player, loss, warning } = state;
  if (loss || !action) {
    const pose = loss ? 'stunned' : warning > 0 ? 'falling' : 'standing';
    return { place: { x: player.x, y: player.y + top }, pose };
  }
  const { type, from, to, start, end } = action;
  const linear = isReduced ? 1 : clamp(0, 1, (time - start) / (end - start));
  const progress = type === 'falling' ? linear : easeOut(linear);
  // A climb is a hop: up first, and then across.
  const [across, down] =
    to.y < from.y ? [linear, progress + 0.3 * Math.sin(Math.PI * linear)] : [progress, progress];
  return {
    place: { x: from.x + (to.x - from.x) * across, y: from.y + (to.y - from.y) * down + top },
    pose: type,
  };
}

const percentOf = ({ air }: DescentState): number => Math.ceil(air);

/** Low air is also shown where the player is looking. */
function paintAirLeft(drawList: DrawList, state: DescentState, { x, y }: Cell): void {
  const at = { x: x + (x < COLUMNS - 1.5 ? 1.25 : -0.25), y: y + 0.05 };
  drawList.draw(airBadge(percentOf(state), true), inUnits(at), { scale: 0.8 });
}

function paintGauges(drawList: DrawList, state: DescentState, view: View, moment: Moment): void {
  drawList.setOrigin(inUnits({ x: view.x, y: 0 }));
  const x = COLUMNS + 0.56;
  const rows = Math.min(view.height - 3.4, 7);
  const length = Math.round(rows * UNIT);
  const isLow = isAirLow(state);
  drawList.draw(tube(length), inUnits({ x, y: 1.3 }));
  if (state.air > 0)
    drawList.draw(airLevel(length, percentOf(state), isLow), inUnits({ x, y: 1.3 }));
  drawList.draw(tileArt('A'), inUnits({ x: x - 0.5, y: 0.15 }));
  const pulse =
    isLow && !moment.isReduced && state.lives > 0
      ? { scale: 1.05 + 0.1 * Math.sin(0.2 * moment.time) }
      : undefined;
  drawList.draw(airBadge(percentOf(state), isLow), inUnits({ x, y: rows + 1.85 }), pulse);
  drawList.draw(livesBadge(state.lives), inUnits({ x: -0.56, y: 0.25 }));
}
