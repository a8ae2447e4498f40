// The rule that is about to fire, drawn large beside its tiles. Only lazy modules may import this.
import type { Cell, Effect, Rewrite } from '@games/emojinos';
import type { CSSProperties, ReactElement } from 'react';
import { formatNumber, useTranslate } from '../../../kit/index.ts';
import { useAim, useSnapshot, useUiStore, useViewState } from '../controller.ts';
import { storyOf } from '../forecast.tsx';
import { RuleTiles } from '../panels/rule.tsx';
import { MAX_ANIMATED } from './board-animations.ts';
import { boundsOf, clamp, type Bounds, type Camera } from './camera.ts';

/** Lengths here are in hundredths of the board's width. */
const BOARD = 100;
const LARGEST_TILE = 12.5;
const WIDEST = 96;
/** What the card has besides its tiles: the arrow, in tiles, and the padding and the story. */
const EXTRA = { arrow: 0.8, width: 7, height: 10.5 };
const GAP = 2;

/** The card keeps one place through a chain of up to so many steps, within so many cells. */
const STEADY = { steps: 8, cells: 5 };

export interface Placement {
  left: number;
  top: number;
  /** Where it lies from the cells, and the place along that edge of the pointer to them. */
  side?: 'above' | 'below';
  pointer: number;
  /** How many of the cells it hides, which is none if there is any such place. */
  hidden: number;
}

/** Finds the nearest place on the board for a card that hides none of `cells`, or else the fewest. */
export function placeBeside(
  cells: readonly Cell[],
  camera: Camera,
  { width, height }: { width: number; height: number },
): Placement {
  const size = BOARD / camera.span;
  function areaOf({ left, top, right, bottom }: Bounds): Bounds {
    const [x, y] = [BOARD / 2 - camera.x * size, BOARD / 2 - camera.y * size];
    return {
      left: x + (left - 0.5) * size,
      right: x + (right + 0.5) * size,
      top: y + (top - 0.5) * size,
      bottom: y + (bottom + 0.5) * size,
    };
  }
  const all = areaOf(boundsOf(cells));
  const areas = cells.map((cell) => areaOf(boundsOf([cell])));
  const middle = (all.left + all.right) / 2;

  const rows: Pick<Placement, 'top' | 'side'>[] = [
    { top: all.top - GAP - height, side: 'above' },
    { top: all.bottom + GAP, side: 'below' },
    { top: 0 },
    { top: BOARD - height },
  ];
  const places = rows
    .filter(({ top }) => top >= -GAP && top + height <= BOARD + GAP)
    .flatMap(({ top, side }) =>
      [clamp(middle - width / 2, 0, BOARD - width), 0, BOARD - width].map((left) => ({
        left,
        top,
        side,
        pointer: clamp(middle - left, EXTRA.width, width - EXTRA.width),
        hidden: areas.filter(
          (area) =>
            area.right > left &&
            area.left < left + width &&
            area.bottom > top &&
            area.top < top + height,
        ).length,
      })),
    );
  return places.reduce((best, place) => (place.hidden < best.hidden ? place : best));
}

const isRewrite = (effect: Effect): effect is Rewrite => effect.type === 'rewrite';

export function LargeRule(): ReactElement | undefined {
  const t = useTranslate();
  const { step: shown, phase } = useViewState();
  const effects = useSnapshot(({ context }) => context.effects);
  const camera = useUiStore((ui) => ui.camera);
  const aim = useAim();
  const chain = phase === 'rest' ? aim.steps : effects.slice(1, STEADY.steps + 2).filter(isRewrite);
  // Between a placement and its first step, the rule of the preview stays.
  const step = shown ?? chain[0];
  // A step of so many cells is all over the board, with no place beside it.
  if (!step || step.cells.length > MAX_ANIMATED) return undefined;

  const { rule, points } = step;
  const across = 2 * rule.pattern.length + EXTRA.arrow + (rule.direction ? 1 : 0);
  const tile = Math.min(LARGEST_TILE, (WIDEST - EXTRA.width) / across);
  const card = { width: across * tile + EXTRA.width, height: tile + EXTRA.height };
  const place = steadyPlace(chain, camera, card) ?? placeBeside(step.cells, camera, card);
  const style = {
    '--domino': `${tile}cqw`,
    '--pointer': `${place.pointer}cqw`,
    '--top': `${place.top}cqw`,
    left: `${place.left}cqw`,
    width: `${card.width}cqw`,
    height: `${card.height}cqw`,
  } as CSSProperties;

  // A screen reader hears the same from the narration.
  return (
    <div
      className="gh-emo-large"
      style={style}
      data-side={place.side}
      data-phase={phase}
      aria-hidden
    >
      <RuleTiles rule={rule} />
      <small>{storyOf(t, step)}</small>
      {points > 0 && <b>{`+${formatNumber(t, points)}`}</b>}
    </div>
  );
}

/** A place that is clear of a whole chain, so that a fast one does not throw the card about. */
function steadyPlace(
  chain: Rewrite[],
  camera: Camera,
  card: { width: number; height: number },
): Placement | undefined {
  if (chain.length > STEADY.steps || chain.some(({ cells }) => cells.length > MAX_ANIMATED))
    return undefined;
  const cells = chain.flatMap((step) => step.cells);
  const { left, top, right, bottom } = boundsOf(cells);
  if (Math.max(right - left, bottom - top) >= STEADY.cells) return undefined;
  const place = placeBeside(cells, camera, card);
  return place.hidden === 0 ? place : undefined;
}
