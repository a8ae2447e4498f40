// In fast play a worker paints the tiles on a canvas, and the elements are only kept up to date.
// Animating an element for each tile would take nearly half of the main thread's time for a move.
import type { machine } from '@games/2048';
import { listenTo, windowOf, type GameSession } from '../../kit/index.ts';
import type { Track } from './animation.tsx';

export interface FastTiles {
  /** Shows a move, or with no tracks the elements again. Returns whether the canvas shows it. */
  show: (tracks: Track[] | undefined) => boolean;
  close: () => void;
}

/** What the worker gets for each move. */
export interface FastMove {
  /** The cells in a row, the screen's pixels in a cell, and those from the canvas's edge to the first. */
  grid: { size: number; cell: number; margin: number };
  /** Pictures of the tiles that are new or have changed their look. Each fills a cell. */
  sprites: [value: number, sprite: ImageBitmap][];
  tracks: Track[];
}

/** In cells: room for a tile at the edge to pop. The style sheet has the same. */
const MARGIN = 0.125;
/** In milliseconds. The theme or the board's size may change while a bot plays on and on. */
const RESTYLE_AFTER = 1000;

/** Adds a canvas to the board. Until its worker runs, or if that never does, it shows no move. */
export function openFastTiles(
  { actor, clock, motion }: GameSession<typeof machine>,
  board: HTMLElement,
): FastTiles {
  const view = windowOf(board);
  const worker = new Worker(new URL('./fast-tiles.worker.js', import.meta.url), { type: 'module' });
  const canvas = board.appendChild(view.document.createElement('canvas'));
  canvas.ariaHidden = 'true';
  const offscreen = canvas.transferControlToOffscreen();
  worker.postMessage(offscreen, [offscreen]);
  let canPaint = false;
  worker.onmessage = ({ data }: MessageEvent<boolean>) => (canPaint = data);

  /** The looks that the worker has sprites of, by value. */
  const sent = new Map<number, string>();
  /** The values whose look has been read since `at`, when the cell was measured. */
  let read: { at: number; cell: number; values: Set<number> } | undefined;

  function send(tracks: Track[]): boolean {
    const density = view.devicePixelRatio;
    if (!read || clock.now() - read.at > RESTYLE_AFTER) {
      const cell = parseFloat(view.getComputedStyle(board).fontSize) * density;
      read = { at: clock.now(), cell, values: new Set() };
    }
    const { cell, values } = read;
    const looks = new Map<number, Look>();
    for (const track of tracks.filter(({ value }) => !values.has(value))) {
      const tile = board.querySelectorAll('.gh-2048-grid .gh-2048-tile')[track.cell];
      const look = looks.get(track.value) ?? (tile && lookOf(tile));
      if (!look) return false;
      looks.set(track.value, look);
    }

    const sprites: FastMove['sprites'] = [];
    for (const [value, look] of looks) {
      const key = JSON.stringify([cell, look]);
      if (sent.get(value) !== key) sprites.push([value, spriteOf(look, cell, view)]);
      sent.set(value, key);
      values.add(value);
    }
    const grid = { size: actor.getSnapshot().context.state.size, cell, margin: MARGIN * cell };
    const bitmaps = sprites.map(([, sprite]) => sprite);
    worker.postMessage({ grid, sprites, tracks } satisfies FastMove, bitmaps);
    return true;
  }

  function show(tracks?: Track[]): boolean {
    // The worker knows no clock but the real one.
    const isPossible = canPaint && clock.rate === 1 && !motion.isReduced;
    const isShown = isPossible && tracks !== undefined && send(tracks);
    if (!isShown) read = undefined;
    board.toggleAttribute('data-painted', isShown);
    return isShown;
  }

  const stopListening = listenTo(actor, {
    snapshot(snapshot) {
      if (!snapshot.matches('animating')) show();
    },
  });
  return {
    show,
    close() {
      show();
      stopListening();
      worker.terminate();
      canvas.remove();
    },
  };
}

/** A tile's computed style. Lengths are in CSS pixels. */
interface Look {
  text: string;
  font: string;
  ink: string;
  fill: string;
  width: number;
  radius: number;
  /** The lower edge, and the inner border of a large tile. */
  edge: { colour: string; depth: number };
  seal?: { colour: string; width: number; offset: number };
}

/** A shadow that is sharp, and straight below. */
const EDGE = /^(\w+\([^)]*\)) 0px ([\d.]+)px 0px 0px$/;

/** Returns nothing for a tile that `spriteOf` could not match, such as an app's own or a glowing one. */
export function lookOf(tile: Element): Look | undefined {
  const style = windowOf(tile).getComputedStyle(tile);
  const [, colour, depth] = EDGE.exec(style.boxShadow) ?? [];
  const isPlain = style.backgroundImage === 'none' && style.textShadow === 'none';
  if (!colour || !isPlain || tile.matches('[data-custom], [data-dense] [data-folds]')) return;

  const width = 0.9 * parseFloat(windowOf(tile).getComputedStyle(tile.parentElement ?? tile).fontSize);
  const { borderTopLeftRadius: radius, outlineColor, outlineWidth, outlineOffset } = style;
  return {
    text: tile.textContent,
    font: `${style.fontWeight} ${style.fontSize} ${style.fontFamily}`,
    ink: style.color,
    fill: style.backgroundColor,
    width,
    radius: parseFloat(radius) * (radius.endsWith('%') ? width / 100 : 1),
    edge: { colour, depth: Number(depth) },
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
  context.fillStyle = edge.colour;
  context.fill(outline(0, edge.depth));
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
