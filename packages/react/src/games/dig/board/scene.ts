import { timeLeft, type Cell, type Effect, type State } from '@games/dig';
import {
  combineCleanups,
  isRunning,
  listenTo,
  type DrawList,
  type Scene,
  type Size,
} from '../../../kit/index.ts';
import { character, SHIELD } from '../art/character.ts';
import type { Extent } from '../art/earth.ts';
import type { Look } from '../looks.ts';
import type { DigSession } from '../session.ts';
import type { Run } from '../use-best-run.ts';
import { Atlas } from './atlas.ts';
import { paintBackdrop } from './backdrop.ts';
import { aimAt, cellSizeIn, glide } from './camera.ts';
import { paintDepthGauge } from './depth-gauge.ts';
import { ghostAt, paintFigure, playerAt, type Figure } from './figure.ts';
import { Body, gestureFor, shake } from './gestures.ts';
import { inUnits, UNIT } from './outline.ts';
import { LONGEST_BREAK, paintAim, paintBreak, paintShaft, type Break } from './painting.ts';

/** One race, drawn from its state and the game's clock. */
export class RaceScene implements Scene {
  readonly #session: DigSession;
  readonly #look: Look;
  readonly #run: Run | undefined;
  readonly #atlas: Atlas;
  readonly #extent: Extent;
  readonly #facing: Record<'player' | 'ghost', Figure['facing']> = {
    player: 'right',
    ghost: 'right',
  };
  #body = new Body();
  #breaks: Break[] = [];
  /** In cells. */
  #size: Size = { width: 0, height: 0 };
  #camera: (Cell & { at: number }) | undefined;

  /**
   * @param first The state that the race began in.
   * @param run The ghost's race.
   */
  constructor(session: DigSession, { shaft }: State, look: Look, run: Run | undefined) {
    this.#session = session;
    this.#look = look;
    this.#run = run;
    this.#atlas = new Atlas(shaft);
    this.#extent = { rows: shaft.length, columns: shaft[0]?.length ?? 0 };
  }

  fit(size: Size): number {
    const cell = cellSizeIn(size, this.#extent.columns);
    this.#size = { width: size.width / cell, height: size.height / cell };
    return cell / UNIT;
  }

  subscribe(wake: () => void): () => void {
    const { actor, clock, motion } = this.#session;
    return combineCleanups(
      listenTo(actor, {
        effects: ({ effects }) => {
          if (!motion.isReduced) for (const effect of effects) this.#hear(effect, clock.now());
        },
        refused: () => {
          const isShaken = !motion.isReduced && actor.getSnapshot().matches('idle');
          if (isShaken) this.#body.begin(shake(), clock.now());
        },
        replaced: () => {
          this.#cut();
        },
        snapshot: wake,
      }),
      clock.subscribe(wake),
    );
  }

  paint(easel: DrawList): boolean {
    const { actor, clock, motion, catchUp } = this.#session;
    const between = catchUp();
    const snapshot = actor.getSnapshot();
    const { state } = snapshot.context;
    const now = clock.now();
    const time = (state.time ?? -1) + between;

    const player = this.#turn('player', playerAt(state, time, motion.isReduced));
    const ghost = this.#run && this.#turn('ghost', ghostAt(this.#run, time, motion.isReduced));
    const aim = aimAt(player.place, this.#extent.columns);
    const last = motion.isReduced ? undefined : this.#camera;
    const camera = last ? glide(last, aim, now - last.at) : aim;
    this.#camera = { ...camera, at: now };
    const view = { x: camera.x - this.#size.width / 2, y: camera.y, ...this.#size };
    const strain = this.#body.strainAt(now);
    this.#breaks = this.#breaks.filter(({ at }) => now - at < LONGEST_BREAK);

    easel.paint(() => {
      easel.setOrigin(inUnits(view));
      const { skin, ground } = this.#look;
      paintBackdrop(easel, view, ground, this.#extent);
      paintShaft(easel, this.#atlas, state, view);
      paintAim(easel, this.#atlas, state, snapshot.context.refused?.move === 'dig');
      for (const each of this.#breaks) paintBreak(easel, this.#atlas, each, now);
      if (ghost) paintFigure(easel, character(skin, ghost.pose, 'ghost'), ghost, { opacity: 0.6 });
      const guise = timeLeft(state, 'drill') > 0 ? 'drill' : 'plain';
      paintFigure(easel, character(skin, player.pose, guise), player, strain ?? {});
      if (timeLeft(state, 'shield') > 0) paintFigure(easel, SHIELD, player, strain ?? {});
      const bottom = this.#extent.rows - 1;
      paintDepthGauge(easel, view, { player: player.place.y, ghost: ghost?.place.y, bottom });
    });

    const isSettling = camera !== aim || strain !== undefined || this.#breaks.length > 0;
    return clock.rate > 0 && (isRunning(snapshot) || isSettling);
  }

  /** Nothing of one moment may glide or crumble on into another. */
  #cut(): void {
    this.#camera = undefined;
    this.#breaks = [];
    this.#body = new Body();
  }

  #hear(effect: Effect, at: number): void {
    if (effect.type === 'dig' || effect.type === 'collect' || effect.type === 'blast') {
      this.#breaks.push({ effect, at });
    }
    this.#body.begin(gestureFor(effect, this.#body.strainAt(at) ?? {}), at);
  }

  /** A figure goes on facing the way of its latest step. */
  #turn(who: 'player' | 'ghost', figure: Figure): Figure {
    this.#facing[who] = figure.facing ?? this.#facing[who];
    return { ...figure, facing: this.#facing[who] };
  }
}
