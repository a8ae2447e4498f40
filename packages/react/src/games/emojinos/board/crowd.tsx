// Only lazy modules may import this.
import type { Placed } from '@games/emojinos';
import { useRef, type ReactElement } from 'react';
import { useLayoutEffect, windowOf } from '../../../kit/index.ts';
import { inNextFrame } from '../lists.ts';
import { isWithin, type Bounds } from './camera.ts';

interface CrowdProps extends Bounds {
  tiles: readonly Placed[];
  /** The cells across the view. */
  span: number;
}

/**
 * Paints the tiles of a crowded board on one canvas. As elements, 2,000 of them would hold the page
 * for a fifth of a second at each step of a chain.
 */
export function Crowd({ tiles, span, left, top, right, bottom }: CrowdProps): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null);
  const cache = useRef<Cache>({ sprites: new Map() });

  useLayoutEffect(() => {
    const element = canvas.current;
    // To measure the canvas any sooner would lay the page out twice.
    return inNextFrame(element, () => {
      if (element) paint(element, tiles, { left, top, right, bottom }, cache.current);
    });
  }, [tiles, span, left, top, right, bottom]);

  return <canvas ref={canvas} className="gh-emo-crowd" aria-hidden="true" />;
}

/** The pictures of the tiles, for as long as their size, colours and font stay the same. */
interface Cache {
  look?: string;
  sprites: Map<string, ImageBitmap>;
}

function paint(
  canvas: HTMLCanvasElement,
  tiles: readonly Placed[],
  bounds: Bounds,
  cache: Cache,
): void {
  const view = windowOf(canvas);
  const { left, top, right, bottom } = bounds;
  const [columns, rows] = [right - left + 1, bottom - top + 1];
  const cell = Math.ceil((canvas.clientWidth * view.devicePixelRatio) / columns);
  // The simulated DOMs that apps test in have no layout, and nothing to draw on.
  if (cell === 0) return;

  Object.assign(canvas, { width: columns * cell, height: rows * cell });
  const context = canvas.getContext('2d');
  const style = view.getComputedStyle(canvas);
  const look = [cell, style.color, style.outlineColor, style.fontFamily].join();
  if (cache.look !== look) Object.assign(cache, { look, sprites: new Map() });
  const { sprites } = cache;
  for (const { tile, x, y } of tiles.filter((placed) => isWithin(placed, bounds))) {
    const sprite = sprites.get(tile) ?? spriteOf(tile, cell, style);
    sprites.set(tile, sprite);
    context?.drawImage(sprite, (x - left) * cell, (y - top) * cell);
  }
}

/** A tile in the proportions of tile.css. The canvas's own style carries its colours and font. */
function spriteOf(tile: string, cell: number, style: CSSStyleDeclaration): ImageBitmap {
  const canvas = new OffscreenCanvas(cell, cell);
  const context = canvas.getContext('2d');
  function slab(fillStyle: string, top: number): void {
    const path = new Path2D();
    path.roundRect(0.06 * cell, top * cell, 0.88 * cell, 0.82 * cell, 0.17 * cell);
    if (context) Object.assign(context, { fillStyle }).fill(path);
  }
  slab(style.outlineColor, 0.125);
  slab(style.color, 0.045);
  const font = `${0.5 * cell}px ${style.fontFamily}`;
  const text = { font, fillStyle: '#24252e', textAlign: 'center', textBaseline: 'middle' };
  if (context) Object.assign(context, text).fillText(tile, 0.5 * cell, 0.49 * cell);
  return canvas.transferToImageBitmap();
}
