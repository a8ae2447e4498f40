import { openCells, type Cell, type State } from '@games/emojinos';
import { memo, useContext, useId, useRef, type CSSProperties, type ReactElement } from 'react';
import { LazyBoundary, useGameUi, useLayoutEffect, useTranslate } from '../../../kit/index.ts';
import {
  heldTile,
  useAim,
  useEmojinos,
  useHasBegun,
  useUiStore,
  useViewState,
} from '../controller.ts';
import { useLazyParts, ZoomButtons } from '../lazy.ts';
import { useListedCount } from '../lists.ts';
import { nameOf, Tile, TileContext } from '../tile.tsx';
import { marksOf, MAX_TILES_TO_MARK, openCellsOf, type CellMarks } from '../view-state.ts';
import { isWithin, keyOf, placeIn, renderedBounds, SPANS, type Bounds } from './camera.ts';
import { useKeyboard } from './keyboard.ts';
import { listenToPointer } from './pointer.ts';

/** More tiles than this, seen from afar, are painted on a canvas. An app's own tiles never are. */
const MAX_TILE_ELEMENTS = 400;

export function Board(): ReactElement {
  const t = useTranslate();
  const controller = useEmojinos();
  const { hasFocus } = useGameUi();
  const view = useViewState();
  const camera = useUiStore((ui) => ui.camera);
  const held = useUiStore((ui) => (view.canPlace && !ui.brush ? heldTile(view, ui) : undefined));
  const board = useRef<HTMLDivElement>(null);
  const instructions = useId();
  const { fence, tiles } = view.position;
  const isDense = camera.span > SPANS.followed;
  const isCrowded = !useContext(TileContext) && isDense && tiles.length > MAX_TILE_ELEMENTS;
  const bounds = fence
    ? { left: 0, top: 0, right: fence.width - 1, bottom: fence.height - 1 }
    : renderedBounds(camera);

  // Fetched as play begins, for the first chain, and so that the game ends well with no network.
  const parts = useLazyParts(useHasBegun() || isCrowded);

  useKeyboard();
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
            data-dense={isDense || undefined}
            data-crowded={isCrowded || undefined}
            style={plane}
          >
            <div
              className="gh-emo-grid"
              role="grid"
              aria-label={fence ? t('Board, {width} by {height}', { ...fence }) : t('Board')}
              aria-describedby={instructions}
              tabIndex={0}
            >
              <Cells position={view.position} {...{ held, isCrowded }} {...bounds} />
            </div>
            {isCrowded && parts && <parts.Crowd tiles={tiles} span={camera.span} {...bounds} />}
            <div className="gh-emo-marks" aria-hidden="true">
              <Cursor bounds={bounds} />
              {parts && <parts.Marks board={board} bounds={bounds} />}
            </div>
          </div>
        </div>
        <p id={instructions} hidden>
          {t(
            'The arrow keys aim, the digits choose a tile, and Enter places it. B reads the board.',
          )}
        </p>
      </div>
      {parts && <parts.LargeRule />}
      {parts && <parts.Combo />}
      {!fence && (
        <LazyBoundary isQuiet>
          <ZoomButtons />
        </LazyBoundary>
      )}
    </>
  );
}

interface GridCellData extends Cell, Partial<CellMarks> {
  tile?: string;
}

interface CellsProps extends Bounds {
  position: State;
  /** The tile that could be placed now. */
  held: string | undefined;
  /** The cells are named, but hold no tile. */
  isCrowded: boolean;
}

function visibleCells({ position, held, ...bounds }: CellsProps): GridCellData[] {
  const { fence, tiles } = position;
  const isMarked = held !== undefined && tiles.length <= MAX_TILES_TO_MARK;
  const open = openCellsOf(position).map((cell): GridCellData => ({
    ...cell,
    offer: 'open',
    ...(isMarked && marksOf(position, { tile: held, ...cell })),
  }));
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
  const { left, top, isCrowded } = props;
  const rows = new Map<number, GridCellData[]>();
  for (const cell of visibleCells(props)) {
    if (!rows.get(cell.y)?.push(cell)) rows.set(cell.y, [cell]);
  }
  const listed = useListedCount(rows.size);

  return (
    <>
      {[...rows].slice(0, isCrowded ? listed : undefined).map(([y, cells]) => (
        <div key={y} role="row" style={{ top: `${y - top}em` }}>
          {cells.map((cell) => (
            <GridCell key={cell.x} {...cell} {...{ left, isCrowded }} />
          ))}
        </div>
      ))}
    </>
  );
});

const GridCell = memo(function GridCell(
  props: GridCellData & Pick<CellsProps, 'left' | 'isCrowded'>,
): ReactElement {
  const t = useTranslate();
  const { x, tile, offer, sparks, ring, left, isCrowded } = props;
  const isPainted = isCrowded && tile !== undefined;
  return (
    <div
      role="gridcell"
      aria-label={tile === undefined ? (offer ? t('open') : t('empty')) : nameOf(t, tile)}
      data-cell={keyOf(props)}
      data-offer={offer}
      data-sparks={sparks}
      data-ring={ring}
      style={isPainted ? undefined : { left: `${x - left}em` }}
    >
      {tile !== undefined && !isPainted && <Tile tile={tile} />}
    </div>
  );
});

/** Where the held tile would go, with that tile if it can. */
function Cursor({ bounds }: { bounds: Bounds }): ReactElement | undefined {
  const { phase } = useViewState();
  const { tile, cursor, move } = useAim();
  const isPainting = useUiStore((ui) => ui.brush !== undefined);
  if (!cursor || phase !== 'rest') return undefined;
  return (
    <div className="gh-emo-cursor" style={placeIn(bounds, cursor)}>
      {tile && (isPainting || move) && <Tile tile={tile} />}
    </div>
  );
}
