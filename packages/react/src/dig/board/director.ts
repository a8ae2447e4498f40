import { rules, type Cell, type State } from '@games/dig';
import { isRunning, TICK } from '../../shared/game/ticker.ts';
import { watch, watchEffects } from '../../shared/game/watch.ts';
import { together } from '../../shared/listeners.ts';
import type { Run } from '../runs.ts';
import { refusalOf, type DigSession } from '../session.ts';
import { aimAt, glide } from './camera.ts';
import { Easel } from './easel.ts';
import { figureIn, show, type Figure } from './figure.ts';
import { gestureFor, shake, type Gesture, type Strain } from './gestures.ts';
import { Painter } from './painter.ts';

/** The parts of the board that move. They are laid out from the view's top middle. */
export interface Stage {
  /** One cell is 1em of it. */
  box: HTMLElement;
  canvas: HTMLCanvasElement;
  earth: HTMLElement;
  digger: HTMLElement;
  ghost: HTMLElement | null;
}

/**
 * Draws one race, frame by frame, until the function that it gives is called. React would take
 * too long over a board that changes a dozen times a second.
 *
 * @param first The state that the race began in.
 */
export function direct(session: DigSession, stage: Stage, first: State, run?: Run): () => void {
  const { actor, clock, motion } = session;
  // The simulated DOMs that apps test in have no layout, and nothing to draw on.
  const pen = typeof ResizeObserver === 'function' ? stage.canvas.getContext('2d') : null;
  const painter = pen && new Painter(new Easel(pen), first.shaft);
  const columns = first.shaft[0]?.length ?? 0;

  let cellPixels = 1;
  let view: Cell | undefined;
  let frame: number | undefined;
  let lastFrameAt = clock.now();
  let tick = { time: first.time, at: clock.now() };

  let gesture: (Gesture & { since: number }) | undefined;

  function strainNow(): Strain {
    const age = clock.now() - (gesture?.since ?? 0);
    if (gesture && age >= gesture.lasts) gesture = undefined;
    return gesture?.at(age) ?? {};
  }

  function begin(next: Gesture | undefined): void {
    if (next && !motion.isReduced) gesture = { ...next, since: clock.now() };
  }

  function draw(): void {
    frame = undefined;
    const snapshot = actor.getSnapshot();
    const { state } = snapshot.context;
    const now = clock.now();
    const between = isRunning(snapshot) ? Math.min((now - tick.at) / TICK, 0.999) : 0;
    const time = (state.time ?? -1) + between;

    const player = playerAt(state, time, motion.isReduced);
    const aim = aimAt(player.place, columns);
    view = view && !motion.isReduced ? glide(view, aim, now - lastFrameAt) : aim;
    lastFrameAt = now;

    // Between pixels, a layer is blurred, and far slower to draw where there is no GPU.
    const scale = cellPixels * devicePixelRatio;
    const seen = { x: Math.round(view.x * scale) / scale, y: Math.round(view.y * scale) / scale };
    const pixels = (cells: number): string => `${Math.round(cells * scale) / devicePixelRatio}px`;
    stage.earth.style.transform = `translate(${pixels(-seen.x)}, ${pixels(-seen.y)})`;
    show(stage.digger, player, seen, strainNow());
    if (run && stage.ghost) show(stage.ghost, ghostAt(run, time, motion.isReduced), seen);
    const isRefused = refusalOf(snapshot)?.move === 'dig';
    const painted = painter?.paint({ state, isRefused, view: seen, at: now }) ?? seen;
    // The canvas lies in the earth and scrolls with it, so it is moved only when it is painted.
    stage.canvas.style.transform = `translate(${pixels(painted.x)}, ${pixels(painted.y)})`;
    if (clock.rate > 0 && (isRunning(snapshot) || view !== aim || gesture || painter?.isBusy))
      wake();
  }

  function wake(): void {
    frame ??= requestAnimationFrame(draw);
  }

  function redraw(): void {
    if (frame !== undefined) cancelAnimationFrame(frame);
    const { clientWidth, clientHeight } = stage.box;
    cellPixels = parseFloat(getComputedStyle(stage.box).fontSize) || 1;
    painter?.resize(cellPixels, {
      width: clientWidth / cellPixels,
      height: clientHeight / cellPixels,
    });
    draw();
  }

  const sizes = painter && new ResizeObserver(redraw);
  sizes?.observe(stage.box);
  redraw();

  return together(
    watchEffects(actor, (effect) => {
      if (!motion.isReduced) painter?.hear(effect, clock.now());
      begin(gestureFor(effect, strainNow()));
    }),
    watch(actor, (snapshot, before) => {
      const { state } = snapshot.context;
      const refusal = refusalOf(snapshot);
      if (refusal && refusal !== refusalOf(before)) begin(shake());
      if (state.time !== tick.time) tick = { time: state.time, at: clock.now() };
      wake();
    }),
    clock.subscribe(wake),
    () => {
      sizes?.disconnect();
      if (frame !== undefined) cancelAnimationFrame(frame);
    },
  );
}

function playerAt(state: State, time: number, jumps: boolean): Figure {
  const { action, player: place } = state;
  if (!action) return { place, pose: rules.status(state) === 'won' ? 'cheering' : 'standing' };
  return { ...figureIn(action, time), ...(jumps && { place: action.to }) };
}

function ghostAt({ start, actions }: Run, time: number, jumps: boolean): Figure {
  const action = actions.findLast((each) => each.start <= time);
  if (!action) return { place: start, pose: 'standing' };
  if (action === actions.at(-1) && time >= action.end)
    return { place: action.to, pose: 'cheering' };
  return { ...figureIn(action, time), ...(jumps && { place: action.to }) };
}
