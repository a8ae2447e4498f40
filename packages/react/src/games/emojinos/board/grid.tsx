import { openCells, type Cell, type State } from '@games/emojinos';
import { memo, useEffect, useId, useRef, type CSSProperties, type ReactElement } from 'react';
import { LazyBoundary, useGameUi, useLayoutEffect, useTranslate } from '../../../kit/index.ts';
import { useBoardAnimations, usePop } from '../animations.ts';
import { heldTile, useEmojinos, useSnapshot, useUiStore, useViewState } from '../controller.ts';
import { loadLazyParts, ZoomButtons } from '../lazy.ts';
import { nameOf, Tile } from '../tile.tsx';
import { previewOf } from '../view-state.ts';
import { isWithin, keyOf, renderedBounds, SPANS, type Bounds } from './camera.ts';
import { useKeyboard } from './keyboard.ts';
import { Marks } from './marks.tsx';
import { listenToPointer } from './pointer.ts';

/** On a larger board, previewing the held tile on every open cell would take too long. */
const MAX_TILES_TO_PREVIEW = 40;

/** The highest `data-heat` that has a style. */
const MAX_HEAT = 5;

export function Board(): ReactElement {
  const t = useTranslate();
  const controller = useEmojinos();
  const { hasFocus } = useGameUi();
  const view = useViewState();
  const camera = useUiStore((ui) => ui.camera);
  const held = useUiStore((ui) => (view.canPlace && !ui.brush ? heldTile(view, ui) : undefined));
  const board = useRef<HTMLDivElement>(null);
  const instructions = useId();
  const { fence } = view.position;
  const bounds = fence
    ? { left: 0, top: 0, right: fence.width - 1, bottom: fence.height - 1 }
    : renderedBounds(camera);

  // Fetched as play begins, for the first chain, and so that the game ends well with no network.
  const isAimed = useUiStore((ui) => (ui.cursor ?? ui.dragged) !== undefined);
  const hasBegun = useSnapshot(({ context }) => context.record.moves.length > 0) || isAimed;
  useEffect(() => {
    if (hasBegun) loadLazyParts().catch(() => undefined);
  }, [hasBegun]);

  useKeyboard();
  useBoardAnimations(board);
  useLayoutEffect(
    () => (board.current ? listenToPointer(controller, board.current, hasFocus) : undefined),
    [controller, hasFocus],
  );

  // One cell is 1em. The plane's top left starts at the middle of the view.
  const plane: CSSProperties = {
    fontSize: `${100 / camera.span}cqw`,
    width: `${bounds.right - bounds.left + 1}em`,
    height: `${bounds.bottom - bounds.top + 1}em`,
    translate: `${bounds.left - 0.5 - camera.x}em ${bounds.top - 0.5 - camera.y}em`,
  };

  return (
    <>
      <div ref={board} className="gh-emo-board" data-fenced={fence ? '' : undefined}>
        <div className="gh-emo-view">
          <div
            className="gh-emo-plane"
            data-dense={camera.span > SPANS.followed || undefined}
            style={plane}
          >
            <div
              className="gh-emo-grid"
              role="grid"
              aria-label={fence ? t('Board, {width} by {height}', { ...fence }) : t('Board')}
              aria-describedby={instructions}
              tabIndex={0}
            >
              <Cells position={view.position} held={held} {...bounds} />
            </div>
            <Marks bounds={bounds} />
          </div>
        </div>
        <p id={instructions} hidden>
          {t(
            'The arrow keys aim, the digits choose a tile, and Enter places it. B reads the board.',
          )}
        </p>
      </div>
      <Combo />
      {!fence && (
        <LazyBoundary isQuiet>
          <ZoomButtons />
        </LazyBoundary>
      )}
    </>
  );
}

interface GridCellData extends Cell {
  tile?: string;
  /** `fires`: the held tile would trigger a rule here. */
  offer?: 'open' | 'fires';
}

interface CellsProps extends Bounds {
  position: State;
  /** The tile that could be placed now. */
  held: string | undefined;
}

function visibleCells({ position, held, ...bounds }: CellsProps): GridCellData[] {
  const { fence, tiles } = position;
  const showsPreviews = held !== undefined && tiles.length <= MAX_TILES_TO_PREVIEW;
  const open = openCells(position).map((cell): GridCellData => {
    const fires = showsPreviews && previewOf(position, { tile: held, ...cell });
    return { ...cell, offer: fires ? 'fires' : 'open' };
  });
  const fenced = fence ? openCells({ fence, tiles: [] }) : [];
  const cells = new Map<string, GridCellData>();
  for (const cell of [...fenced, ...open, ...tiles]) {
    if (isWithin(cell, bounds)) cells.set(keyOf(cell), cell);
  }
  return [...cells.values()].sort((a, b) => a.y - b.y || a.x - b.x);
}

/**
 * The tiles are the ARIA grid's own cells, not a layer over it. So a screen reader reads the same
 * elements that are on screen, and an animation cannot leave a stray tile behind.
 */
const Cells = memo(function Cells(props: CellsProps): ReactElement {
  const { left, top } = props;
  const rows = new Map<number, GridCellData[]>();
  for (const cell of visibleCells(props)) rows.set(cell.y, [...(rows.get(cell.y) ?? []), cell]);

  return (
    <>
      {[...rows].map(([y, cells]) => (
        <div key={y} role="row" style={{ top: `${y - top}em` }}>
          {cells.map((cell) => (
            <GridCell key={cell.x} {...cell} left={left} />
          ))}
        </div>
      ))}
    </>
  );
});

const GridCell = memo(function GridCell(props: GridCellData & { left: number }): ReactElement {
  const t = useTranslate();
  const { x, tile, offer, left } = props;
  return (
    <div
      role="gridcell"
      aria-label={tile === undefined ? (offer ? t('open') : t('empty')) : nameOf(t, tile)}
      data-cell={keyOf(props)}
      data-offer={offer}
      style={{ left: `${x - left}em` }}
    >
      {tile !== undefined && <Tile tile={tile} />}
    </div>
  );
});

/** The place of the current step in its chain, which multiplies its points. */
function Combo(): ReactElement | null {
  const t = useTranslate();
  const { combo } = useViewState();
  const badge = usePop<HTMLDivElement>(combo);
  if (combo < 2) return null;
  return (
    <div
      ref={badge}
      className="gh-emo-combo"
      data-heat={Math.min(combo, MAX_HEAT)}
      aria-hidden="true"
    >
      <span>{`${t('Combo')} `}</span>
      <strong>{`×${combo}`}</strong>
    </div>
  );
}
