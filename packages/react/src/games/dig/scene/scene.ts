import { ticks, timeLeft, type Cell, type Effect, type machine, type State } from '@games/dig';
import { clamp } from 'framer-motion/dom';
import {
  combineCleanups,
  isRunning,
  listenTo,
  TICK,
  type DrawList,
  type GameSession,
  type Scene,
  type Size,
} from '../../../kit/index.ts';
import { character, SHIELD } from '../art/character.ts';
import type { Extent } from '../art/earth.ts';
import { ClusterCache, inUnits, UNIT } from '../art/tiles.tsx';
import type { GhostRun } from '../best-run.ts';
import type { Look } from '../look.ts';
import {
  bodyAnimationFor,
  BodyAnimator,
  ghostAt,
  paintCharacter,
  playerAt,
  shake,
  type CharacterState,
} from './character.ts';
import {
  MAX_BREAK_DURATION,
  paintBackground,
  paintBrokenTiles,
  paintDepthGauge,
  paintShaft,
  paintTarget,
  type BrokenTiles,
} from './shaft.ts';
import { paintSlowDig } from './slow-dig.ts';

/** Paints under the player, and returns whether its next frame would differ. `view` is in cells. */
type Layer = (drawList: DrawList, view: Cell & Size, look: Look) => boolean;

/** One race, drawn from its state and the game's clock. */
export class RaceScene implements Scene {
  readonly #session: GameSession<typeof machine>;
  readonly #look: Look;
  readonly #run: GhostRun | undefined;
  readonly #clusters: ClusterCache;
  readonly #extent: Extent;
  readonly #facing: Record<'player' | 'ghost', CharacterState['facing']> = {
    player: 'right',
    ghost: 'right',
  };
  #layer: Layer | undefined;
  #body = new BodyAnimator();
  #brokenTiles: BrokenTiles[] = [];
  /** In cells. */
  #size: Size = { width: 0, height: 0 };
  #camera: (Cell & { at: number }) | undefined;

  /** Takes the state that the race began in. */
  constructor(
    session: GameSession<typeof machine>,
    first: State,
    look: Look,
    run: GhostRun | undefined,
  ) {
    this.#session = session;
    this.#look = look;
    this.#run = run;
    this.#clusters = new ClusterCache(first);
    const { shaft } = first;
    this.#extent = { rows: shaft.length, columns: shaft[0]?.length ?? 0 };
  }

  /** Returns a function that removes it. */
  setLayer(layer: Layer): () => void {
    this.#layer = layer;
    return () => (this.#layer = undefined);
  }

  fit(size: Size): number {
    const cell = cellSizeIn(size, this.#extent.columns);
    this.#size = { width: size.width / cell, height: size.height / cell };
    return cell / UNIT;
  }

  subscribe(requestFrame: () => void): () => void {
    const { actor, clock, motion } = this.#session;
    return combineCleanups(
      listenTo(actor, {
        effects: ({ effects }) => {
          if (!motion.isReduced)
            for (const effect of effects) this.#handleEffect(effect, clock.now());
        },
        refused: () => {
          const isShaken = !motion.isReduced && actor.getSnapshot().matches('idle');
          if (isShaken) this.#body.begin(shake(), clock.now());
        },
        replaced: () => {
          this.#reset();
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
    const now = clock.now();
    const time = (state.time ?? -1) + between;

    const player = this.#turn('player', playerAt(state, time, motion.isReduced));
    const ghost = this.#run && this.#turn('ghost', ghostAt(this.#run, time, motion.isReduced));
    const target = cameraTargetFor(player.place, this.#extent.columns);
    const last = motion.isReduced ? undefined : this.#camera;
    const camera = last ? moveCamera(last, target, now - last.at) : target;
    this.#camera = { ...camera, at: now };
    const view = { x: camera.x - this.#size.width / 2, y: camera.y, ...this.#size };
    const deformation = this.#body.deformationAt(now);
    this.#brokenTiles = this.#brokenTiles.filter(({ at }) => now - at < MAX_BREAK_DURATION);

    let isLayerMoving = false as boolean;
    drawList.paint(() => {
      drawList.setOrigin(inUnits(view));
      const { skin, ground } = this.#look;
      paintBackground(drawList, view, ground, this.#extent);
      paintShaft(drawList, this.#clusters, state, view);
      paintTarget(drawList, this.#clusters, state, snapshot.context.refused?.move === 'dig');
      for (const each of this.#brokenTiles) paintBrokenTiles(drawList, this.#clusters, each, now);
      paintSlowDig(drawList, this.#clusters, snapshot.context, time, motion.isReduced);
      isLayerMoving = this.#layer?.(drawList, view, this.#look) ?? false;
      if (ghost)
        paintCharacter(drawList, character(skin, ghost.pose, 'ghost'), ghost, { opacity: 0.6 });
      const variant = timeLeft(state, 'drill') > 0 ? 'drill' : 'plain';
      paintCharacter(drawList, character(skin, player.pose, variant), player, deformation ?? {});
      if (timeLeft(state, 'shield') > 0)
        paintCharacter(drawList, SHIELD, player, deformation ?? {});
      const bottom = this.#extent.rows - 1;
      paintDepthGauge(drawList, view, { player: player.place.y, ghost: ghost?.place.y, bottom });
    });

    const isSettling =
      camera !== target || deformation !== undefined || this.#brokenTiles.length > 0;
    return clock.rate > 0 && (isRunning(snapshot) || isSettling || isLayerMoving);
  }

  /** Drops the animations in progress, which belong to the position that was replaced. */
  #reset(): void {
    this.#camera = undefined;
    this.#brokenTiles = [];
    this.#body = new BodyAnimator();
  }

  #handleEffect(effect: Effect, at: number): void {
    if (effect.type === 'dig' || effect.type === 'collect' || effect.type === 'blast') {
      const untilLastBlow = effect.type === 'dig' ? Math.max(effect.ticks - ticks.dig, 0) : 0;
      this.#brokenTiles.push({ effect, at: at + untilLastBlow * TICK });
    }
    this.#body.begin(bodyAnimationFor(effect, this.#body.deformationAt(at) ?? {}), at);
  }

  /** A character keeps facing the direction of its latest step. */
  #turn(who: 'player' | 'ghost', shown: CharacterState): CharacterState {
    this.#facing[who] = shown.facing ?? this.#facing[who];
    return { ...shown, facing: this.#facing[who] };
  }
}

/** A wider shaft pans sideways. */
const COLUMNS_IN_VIEW = 8;
const ROWS_IN_VIEW = 10.5;
/** In CSS pixels. */
const LARGEST_CELL = 68;
/** How many rows are in view above the player. */
const HEADROOM = 2.2;
/** In milliseconds: the view closes two thirds of its distance from the player in this time. */
const LAG = 95;
/** The view never lags by more rows, however long the fall. */
const MAX_LAG_ROWS = 3;

/** The CSS pixels that a cell takes. There is always some earth to see beside the shaft. */
export const cellSizeIn = ({ width, height }: Size, columns: number): number =>
  Math.min(height / ROWS_IN_VIEW, width / (Math.min(columns, COLUMNS_IN_VIEW) + 2.4), LARGEST_CELL);

/** The point of the shaft that should be at the middle of the view's top edge. */
export function cameraTargetFor({ x, y }: Cell, columns: number): Cell {
  const half = Math.min(columns, COLUMNS_IN_VIEW) / 2;
  return { x: clamp(half, columns - half, x + 0.5), y: y - HEADROOM };
}

/** Eases the view toward `target`, alike at any frame rate. Returns `target` itself on arrival. */
export function moveCamera(view: Cell, target: Cell, elapsed: number): Cell {
  const left = Math.exp(-elapsed / LAG);
  const [x, y] = [(target.x - view.x) * left, Math.min((target.y - view.y) * left, MAX_LAG_ROWS)];
  return Math.hypot(x, y) < 0.005 ? target : { x: target.x - x, y: target.y - y };
}
