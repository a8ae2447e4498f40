// In fast play a worker paints the tiles on a canvas over the elements, which catch up at rest.
// Rendering and animating an element for each tile would be most of the main thread's work in a move.
import type { machine } from '@games/2048';
import { listenTo, watchColours, windowOf, type GameSession } from '../../kit/index.ts';
import { hurriedTracks, TILE_WIDTH, type Pace, type Track } from './animation.tsx';

export interface FastTiles {
  /** Shows a move that the elements have rendered, or with no tracks the elements again. Returns whether the canvas shows it. */
  show: (tracks: Track[] | undefined) => boolean;
  close: () => void;
}

/** What the worker gets for each move. */
export interface FastMove {
  grid: Grid;
  /** Pictures of the tiles that are new or have changed their look. 0 is an empty cell. */
  sprites: [value: number, sprite: ImageBitmap][];
  tracks: Track[];
}

interface Grid {
  size: number;
  /** In the screen's pixels: the side of a cell, and of the canvas, which has a margin round them. */
  cell: number;
  side: number;
  colour: string;
}

/** What an app may colour, after `--gh-2048-`. */
const BRANDED = [
  'board',
  'cell',
  'low',
  'high',
  ...Array.from({ length: 11 }, (_, rank) => `tile-${2 << rank}`),
];

/** In milliseconds. The theme or the board's size may change while a bot plays on and on. */
const RESTYLE_AFTER = 2000;
/** In milliseconds: how long the canvas stays after a move, ready for the next. */
const LINGER = 500;

/** Adds a canvas to the board. Until its worker runs, or if that never does, it shows no move. */
export function openFastTiles(
  { actor, clock, motion }: GameSession<typeof machine>,
  board: HTMLElement,
  { isHurried, covered }: Pace,
): FastTiles {
  const view = windowOf(board);
  const worker = new Worker(new URL('./fast-tiles.worker.js', import.meta.url), { type: 'module' });
  const canvas = board.appendChild(view.document.createElement('canvas'));
  Object.assign(canvas, { width: 1, height: 1, ariaHidden: 'true' });
  const offscreen = canvas.transferControlToOffscreen();
  worker.postMessage(offscreen, [offscreen]);
  let canPaint = false;
  worker.onmessage = ({ data }: MessageEvent<boolean>) => (canPaint = data);

  /** The looks that the worker has sprites of, by value. */
  const sent = new Map<number, string>();
  /** The grid as it was measured `at` that time, and the values whose look has been read since. */
  let read: { at: number; grid: Grid; values: Set<number> } | undefined;
  let timer: number | undefined;

  function measure(): typeof read {
    const cells = board.querySelector('.gh-2048-grid');
    const {
      backgroundColor: colour,
      backgroundImage,
      fontSize,
    } = view.getComputedStyle(cells ?? board);
    // The canvas must hide the elements.
    if (/^rgba|\//.test(colour) || backgroundImage !== 'none') return undefined;
    const density = view.devicePixelRatio;
    const side = Math.round(parseFloat(view.getComputedStyle(canvas).width) * density);
    const { size } = actor.getSnapshot().context.state;
    const grid = { size, cell: parseFloat(fontSize) * density, side, colour };
    return side > 0 ? { at: clock.now(), grid, values: new Set() } : undefined;
  }

  const isFresh = (): boolean => read !== undefined && clock.now() - read.at <= RESTYLE_AFTER;

  function send(tracks: Track[]): boolean {
    if (!isFresh()) read = measure();
    if (!read) return false;
    const { grid, values } = read;
    const looks = new Map<number, Look>();
    for (const { cell, value } of [{ cell: 0, value: 0 }, ...tracks]) {
      if (values.has(value) || looks.has(value)) continue;
      const element = board.querySelectorAll('.gh-2048-cell')[cell];
      const look = element && lookOf(element, value);
      if (!look) return false;
      looks.set(value, look);
    }

    const sprites: FastMove['sprites'] = [];
    for (const [value, look] of looks) {
      const key = JSON.stringify([grid.cell, look]);
      if (sent.get(value) !== key) sprites.push([value, spriteOf(look, grid.cell, view)]);
      sent.set(value, key);
      values.add(value);
    }
    const bitmaps = sprites.map(([, sprite]) => sprite);
    worker.postMessage({ grid, sprites, tracks } satisfies FastMove, bitmaps);
    return true;
  }

  function hide(): void {
    read = undefined;
    covered.setState(null, true);
  }

  function show(tracks?: Track[]): boolean {
    // The worker knows no clock but the real one.
    const isPossible = canPaint && clock.rate === 1 && !motion.isReduced;
    const isShown = isPossible && tracks !== undefined && send(tracks);
    canvas.toggleAttribute('data-shown', isShown);
    view.clearTimeout(timer);
    if (isShown) timer = view.setTimeout(show, LINGER, undefined);
    else hide();
    return isShown;
  }

  // The elements show a new colour at once, and the next move takes it from them.
  const colours = watchColours(board, show);
  for (const name of BRANDED) colours.resolve(`var(--gh-2048-${name}, transparent)`);

  // A move that needs no new sprite is shown straight from the machine.
  const stopListening = listenTo(actor, {
    snapshot(snapshot, before) {
      const { state, effects } = snapshot.context;
      const isFast = snapshot.matches('animating') && isHurried();
      if (isFast && state === before.context.state) return;
      const tracks = isFast && isFresh() ? hurriedTracks(state, effects) : undefined;
      const isShown = tracks?.every(({ value }) => read?.values.has(value)) && show(tracks);
      covered.setState((cells) => (isShown ? (cells ?? before.context.state.cells) : null), true);
    },
  });

  return {
    show,
    close() {
      stopListening();
      colours.close();
      show();
      worker.terminate();
      canvas.remove();
    },
  };
}

/** The computed style of a tile or an empty cell. Lengths are in CSS pixels. */
interface Look {
  text: string;
  font: string;
  ink: string;
  fill: string;
  width: number;
  radius: number;
  /** A tile's lower edge, and the inner border of a large one. */
  edge?: { colour: string; depth: number };
  seal?: { colour: string; width: number; offset: number };
}

/** A shadow that is sharp, and straight below. */
const EDGE = /^(\w+\([^)]*\)) 0px ([\d.]+)px 0px 0px$/;

/** Returns nothing for what `spriteOf` could not match, such as an app's own tile or a glowing one. */
function lookOf(cell: Element, value: number): Look | undefined {
  const view = windowOf(cell);
  const tile = value > 0 ? cell.firstElementChild : null;
  const style = tile ? view.getComputedStyle(tile) : view.getComputedStyle(cell, '::before');
  const [, colour, depth] = EDGE.exec(style.boxShadow) ?? [];
  const isPlain =
    (colour !== undefined || style.boxShadow === 'none') &&
    [style.backgroundImage, style.textShadow, style.borderTopStyle].every((it) => it === 'none');
  if (!isPlain || tile?.matches('[data-custom], [data-dense] [data-folds]')) return undefined;

  const width = TILE_WIDTH * parseFloat(view.getComputedStyle(cell).fontSize);
  const { borderTopLeftRadius: radius, outlineColor, outlineWidth, outlineOffset } = style;
  return {
    text: tile?.textContent ?? '',
    font: `${style.fontWeight} ${style.fontSize} ${style.fontFamily}`,
    ink: style.color,
    fill: style.backgroundColor,
    width,
    radius: parseFloat(radius) * (radius.endsWith('%') ? width / 100 : 1),
    ...(colour && { edge: { colour, depth: Number(depth) } }),
    ...(style.outlineStyle !== 'none' && {
      seal: {
        colour: outlineColor,
        width: parseFloat(outlineWidth),
        offset: parseFloat(outlineOffset),
      },
    }),
  };
}

/** Painted on the page, since a worker has none of its fonts. */
function spriteOf(look: Look, cell: number, view: ReturnType<typeof windowOf>): ImageBitmap {
  const { text, width, radius, edge, seal } = look;
  const canvas = new view.OffscreenCanvas(Math.ceil(cell), Math.ceil(cell));
  const context = canvas.getContext('2d');
  if (!context) throw new Error('The canvas has no context.');
  const outline = (grown: number, y = 0): Path2D => {
    const [path, half] = [new Path2D(), width / 2 + grown];
    path.roundRect(-half, y - half, 2 * half, 2 * half, Math.max(radius + grown, 0));
    return path;
  };

  context.translate(canvas.width / 2, canvas.height / 2);
  context.scale(view.devicePixelRatio, view.devicePixelRatio);
  if (edge) {
    context.fillStyle = edge.colour;
    context.fill(outline(0, edge.depth));
  }
  context.fillStyle = look.fill;
  context.fill(outline(0));
  if (seal) {
    Object.assign(context, { strokeStyle: seal.colour, lineWidth: seal.width });
    context.stroke(outline(seal.offset + seal.width / 2));
  }
  Object.assign(context, { fillStyle: look.ink, font: look.font, textAlign: 'center' });
  const { fontBoundingBoxAscent, fontBoundingBoxDescent } = context.measureText(text);
  context.fillText(text, 0, (fontBoundingBoxAscent - fontBoundingBoxDescent) / 2);
  return canvas.transferToImageBitmap();
}
