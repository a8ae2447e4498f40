import type { Cell, Effect, State } from '@games/dig';
import { Atlas } from './atlas.ts';
import type { Easel } from './easel.ts';
import { LONGEST_BREAK, paintAim, paintBreak, paintShaft, type Break } from './painting.ts';

/** In milliseconds. Debris is drawn at most this often, which on most screens is every other frame. */
const DEBRIS_EVERY = 28;
/** The canvas reaches this many rows below the view. */
const SPARE_ROWS = 1;
/** Room for debris beside the shaft. */
const SPARE_COLUMNS = 0.6;

interface Picture {
  state: State;
  isRefused: boolean;
  /** The point of the shaft that is at the middle of the canvas's top edge. */
  view: Cell;
  at: number;
  hasDebris: boolean;
}

/** Paints the tiles only when they change or the view outruns them. Between, the canvas slides. */
export class Painter {
  readonly #easel: Easel;
  readonly #atlas: Atlas;
  readonly #columns: number;
  #breaks: Break[] = [];
  #last: Picture | undefined;

  constructor(easel: Easel, shaft: State['shaft']) {
    this.#easel = easel;
    this.#atlas = new Atlas(shaft);
    this.#columns = shaft[0]?.length ?? 0;
  }

  /** Whether debris is still falling. */
  get isBusy(): boolean {
    return this.#last?.hasDebris ?? false;
  }

  /** @param view The size of the view, in cells. */
  resize(cellPixels: number, view: { width: number; height: number }): void {
    const width = Math.min(view.width, this.#columns + SPARE_COLUMNS);
    this.#easel.fit(cellPixels, width, view.height + SPARE_ROWS);
    this.#last = undefined;
  }

  hear(effect: Effect, at: number): void {
    if (effect.type === 'dig' || effect.type === 'collect' || effect.type === 'blast') {
      this.#breaks.push({ effect, at });
    }
  }

  /** Gives the view that the canvas now holds. */
  paint(wanted: Omit<Picture, 'hasDebris'>): Cell {
    if (this.#last && isCurrent(this.#last, wanted)) return this.#last.view;
    const [easel, atlas] = [this.#easel, this.#atlas];
    const { state, view, at } = wanted;
    const origin = { x: view.x - easel.size.width / 2, y: view.y };
    this.#breaks = this.#breaks.filter((each) => at - each.at < LONGEST_BREAK);

    easel.clear(origin);
    paintShaft(easel, atlas, state, origin);
    paintAim(easel, atlas, state, wanted.isRefused);
    for (const each of this.#breaks) paintBreak(easel, atlas, each, at);
    this.#last = { ...wanted, hasDebris: this.#breaks.length > 0 };
    return view;
  }
}

function isCurrent(
  last: Picture,
  { state, isRefused, view, at }: Omit<Picture, 'hasDebris'>,
): boolean {
  const aimOf = ({ action, player }: State): Cell => action?.to ?? player;
  const slide = view.y - last.view.y;
  return (
    state.shaft === last.state.shaft &&
    aimOf(state) === aimOf(last.state) &&
    isRefused === last.isRefused &&
    view.x === last.view.x &&
    slide >= 0 &&
    slide < SPARE_ROWS &&
    !(last.hasDebris && at - last.at >= DEBRIS_EVERY)
  );
}
