import type { Drawing, Paint, Point, Shape } from './drawing.ts';
import { COMMAND_LENGTH, type Render, type RenderFrame } from './renderer.ts';

/** Each acts about the middle of the drawing's box. */
export interface DrawOptions {
  scale?: number;
  /** Further scales, along the drawing's own width and height. */
  stretch?: [x: number, y: number];
  /** In radians. */
  turn?: number;
  opacity?: number;
}

/** The renderer forgets a drawing that has been in none of this many frames. */
const EVICT_AFTER = 300;

/** Lists what a frame shows, for the renderer. It touches no pixel, so a frame costs the page little. */
export class DrawList {
  readonly #known = new Map<Drawing, { id: number; frame: number }>();
  readonly #resolve: (colour: string) => string;
  #render: Render | undefined;
  #size = { width: 0, height: 0, scale: 0, isHighContrast: false };
  #added: RenderFrame['added'] = [];
  #removed: number[] = [];
  /** It is used again for each frame, up to `#length`, and grows as needed. */
  #commands = new Float64Array(64 * COMMAND_LENGTH);
  #length = 0;
  #origin: Point = { x: 0, y: 0 };
  #frame = 0;
  #lastId = 0;

  /** @param resolve Works out a colour that only CSS understands. */
  constructor(resolve = (colour: string) => colour) {
    this.#resolve = resolve;
  }

  /** Sends every drawing again, since its colours may resolve to others now. */
  recolour(): void {
    this.#evict(Infinity);
  }

  /** Frames are dropped until this is called. */
  connect(render: Render): void {
    this.#render = render;
  }

  /** In the screen's pixels. `scale` is how many of them make one unit of a drawing. */
  resize(width: number, height: number, scale: number, isHighContrast = false): void {
    if (scale !== this.#size.scale || isHighContrast !== this.#size.isHighContrast)
      this.#evict(Infinity);
    this.#size = { width, height, scale, isHighContrast };
  }

  /** Makes one frame of what `drawAll` draws. */
  paint(drawAll: () => void): void {
    const { width, height, scale } = this.#size;
    if (!this.#render || !(width * height * scale > 0)) return;
    this.#length = 0;
    drawAll();
    if (++this.#frame % EVICT_AFTER === 0) this.#evict(this.#frame - EVICT_AFTER);
    const [added, removed] = [this.#added.splice(0), this.#removed.splice(0)];
    this.#render({
      width,
      height,
      scale,
      added,
      removed,
      commands: this.#commands.slice(0, this.#length),
    });
  }

  /** Puts a point at the canvas's top left, for what is drawn from now on. */
  setOrigin(origin: Point): void {
    this.#origin = origin;
  }

  /** With no `options`, a drawing goes on whole pixels, where it is sharpest and costs least. */
  draw(drawing: Drawing, { x, y }: Point, options?: DrawOptions): void {
    const pixels = this.#size.scale;
    // All drawings share one rounding of the origin, so that none jitters against another.
    const left = Math.round(this.#origin.x * pixels);
    const top = Math.round(this.#origin.y * pixels);
    if (!options) {
      this.#add(
        drawing,
        1,
        1,
        0,
        0,
        1,
        Math.round(x * pixels) - left,
        Math.round(y * pixels) - top,
      );
      return;
    }

    // A frame comes here some hundred times, so this makes no arrays.
    const { scale = 1, stretch, turn = 0, opacity = 1 } = options;
    if (opacity <= 0 || scale <= 0) return;
    const wide = scale * (stretch?.[0] ?? 1);
    const high = scale * (stretch?.[1] ?? 1);
    const cos = Math.cos(turn);
    const sin = Math.sin(turn);
    const { box } = drawing;
    const u = box[0] + box[2] / 2;
    const v = box[1] + box[3] / 2;
    const e = (x + u - cos * wide * u + sin * high * v) * pixels - left;
    const f = (y + v - sin * wide * u - cos * high * v) * pixels - top;
    this.#add(drawing, Math.min(opacity, 1), cos * wide, sin * wide, -sin * high, cos * high, e, f);
  }

  #add(
    drawing: Drawing,
    opacity: number,
    a: number,
    b: number,
    c: number,
    d: number,
    e: number,
    f: number,
  ): void {
    if (this.#length === this.#commands.length) {
      const larger = new Float64Array(2 * this.#length);
      larger.set(this.#commands);
      this.#commands = larger;
    }
    const commands = this.#commands;
    let at = this.#length;
    commands[at++] = this.#idOf(drawing);
    commands[at++] = opacity;
    commands[at++] = a;
    commands[at++] = b;
    commands[at++] = c;
    commands[at++] = d;
    commands[at++] = e;
    commands[at++] = f;
    this.#length = at;
  }

  #idOf(drawing: Drawing): number {
    let entry = this.#known.get(drawing);
    if (!entry) {
      entry = { id: ++this.#lastId, frame: 0 };
      this.#known.set(drawing, entry);
      const shapes =
        (this.#size.isHighContrast ? drawing.highContrast : undefined) ?? drawing.shapes;
      this.#added.push([entry.id, { ...drawing, shapes: resolved(shapes, this.#resolve) }]);
    }
    entry.frame = this.#frame;
    return entry.id;
  }

  #evict(before: number): void {
    for (const [drawing, { id, frame }] of this.#known) {
      if (frame >= before) continue;
      this.#known.delete(drawing);
      this.#removed.push(id);
    }
  }
}

function resolved(shapes: Shape[], resolve: (colour: string) => string): Shape[] {
  const paintOf = (paint?: Paint): Paint | undefined =>
    typeof paint === 'object'
      ? { ...paint, stops: paint.stops.map(([offset, colour]) => [offset, resolve(colour)]) }
      : paint && resolve(paint);
  return shapes.map((shape) => ({
    ...shape,
    fill: paintOf(shape.fill),
    stroke: paintOf(shape.stroke),
  }));
}
