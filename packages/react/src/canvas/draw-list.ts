import type { Render } from './canvas.tsx';
import type { Drawing, Point } from './drawing.ts';
import type { RenderFrame } from './renderer.ts';

/** Each acts about the middle of the drawing's box. */
export interface DrawOptions {
  scale?: number;
  /** Further scales, along the drawing's own width and height. */
  stretch?: [x: number, y: number];
  /** In radians. */
  turn?: number;
  opacity?: number;
}

/** The press forgets a drawing that has been in none of this many frames. */
const MEMORY = 300;

/** Lists what a frame shows, for a press to print. It touches no pixel, so a frame costs little. */
export class DrawList {
  readonly #known = new Map<Drawing, { id: number; frame: number }>();
  #print: Render | undefined;
  #size = { width: 0, height: 0, scale: 0, isStark: false };
  #fresh: RenderFrame['fresh'] = [];
  #forgotten: number[] = [];
  #stamps: number[] = [];
  #origin: Point = { x: 0, y: 0 };
  #frame = 0;
  #lastId = 0;

  /** Frames are dropped until this is called. */
  connect(print: Render): void {
    this.#print = print;
  }

  /** In the screen's pixels. `scale` is how many of them make one unit of a drawing. */
  resize(width: number, height: number, scale: number, isStark = false): void {
    if (scale !== this.#size.scale || isStark !== this.#size.isStark) this.#forget(Infinity);
    this.#size = { width, height, scale, isStark };
  }

  /** Makes one frame of what `drawAll` draws. */
  paint(drawAll: () => void): void {
    const { width, height, scale } = this.#size;
    if (!this.#print || !(width * height * scale > 0)) return;
    this.#stamps = [];
    drawAll();
    if (++this.#frame % MEMORY === 0) this.#forget(this.#frame - MEMORY);
    const [fresh, forgotten] = [this.#fresh.splice(0), this.#forgotten.splice(0)];
    this.#print({ width, height, scale, fresh, forgotten, stamps: this.#stamps });
  }

  /** Puts a point at the canvas's top left, for what is drawn from now on. */
  setOrigin(origin: Point): void {
    this.#origin = origin;
  }

  /** With no `effects`, a drawing goes on whole pixels, where it is sharpest and costs least. */
  draw(drawing: Drawing, { x, y }: Point, effects?: DrawOptions): void {
    const pixels = this.#size.scale;
    // All drawings share one rounding of the origin, so that none shivers against another.
    const [left, top] = [Math.round(this.#origin.x * pixels), Math.round(this.#origin.y * pixels)];
    if (!effects) {
      const [e, f] = [Math.round(x * pixels) - left, Math.round(y * pixels) - top];
      this.#stamps.push(this.#idOf(drawing), 1, 1, 0, 0, 1, e, f);
      return;
    }

    const { scale = 1, stretch: [wide, high] = [1, 1], turn = 0, opacity = 1 } = effects;
    if (opacity <= 0 || scale <= 0) return;
    const [cos, sin] = [scale * Math.cos(turn), scale * Math.sin(turn)];
    const [a, b, c, d] = [cos * wide, sin * wide, -sin * high, cos * high];
    const { box } = drawing;
    const [u, v] = [box[0] + box[2] / 2, box[1] + box[3] / 2];
    const e = (x + u - a * u - c * v) * pixels - left;
    const f = (y + v - b * u - d * v) * pixels - top;
    this.#stamps.push(this.#idOf(drawing), Math.min(opacity, 1), a, b, c, d, e, f);
  }

  #idOf(drawing: Drawing): number {
    let entry = this.#known.get(drawing);
    if (!entry) {
      entry = { id: ++this.#lastId, frame: 0 };
      this.#known.set(drawing, entry);
      const shapes = (this.#size.isStark ? drawing.highContrast : undefined) ?? drawing.shapes;
      this.#fresh.push([entry.id, { ...drawing, shapes }]);
    }
    entry.frame = this.#frame;
    return entry.id;
  }

  #forget(before: number): void {
    for (const [drawing, { id, frame }] of this.#known) {
      if (frame >= before) continue;
      this.#known.delete(drawing);
      this.#forgotten.push(id);
    }
  }
}
