// Only lazy modules may import this.
import { rules, type Cell, type Move, type State } from '@games/emojinos';
import { useEffect, useMemo, type ReactElement, type RefObject } from 'react';
import { useControls, useGameUi, useTranslate } from '../../../kit/index.ts';
import { usePop } from '../animations.ts';
import { useAim, useEmojinos, useSnapshot, useUiStore, useViewState } from '../controller.ts';
import { ForecastMarks } from '../forecast.tsx';
import { inNextFrame } from '../lists.ts';
import { Tile } from '../tile.tsx';
import { marksOf, MAX_TILES_TO_MARK } from '../view-state.ts';
import { MAX_ANIMATED, useBoardAnimations } from './board-animations.ts';
import { isWithin, keyOf, placeIn, type Bounds } from './camera.ts';

/** The highest `data-heat` that has a style. */
const MAX_HEAT = 5;

interface MarksProps {
  board: RefObject<HTMLElement | null>;
  bounds: Bounds;
}

/** What lies over the tiles: highlights, tiles that are leaving, the forecast and the hint. */
export function Marks({ board, bounds }: MarksProps): ReactElement {
  const view = useViewState();
  const { step, phase } = view;
  const { steps } = useAim();
  const logCells = useUiStore((ui) => ui.logCells);
  const refused = useUiStore((ui) => ui.refusal?.cell);
  const hintCell = useHintCell();
  useBoardAnimations(board);
  useMarksAhead();

  const at = placeIn.bind(null, bounds);
  const cells = logCells ?? step?.cells ?? steps.flatMap(({ cells }) => cells);
  const highlight = logCells ? 'pointed' : step ? phase : 'preview';
  const changes = phase === 'replaced' ? (step?.changes ?? []) : [];
  const result = changes.find(({ type }) => type !== 'remove') ?? changes[0];

  return (
    <>
      {(changes.length <= MAX_ANIMATED ? changes : []).map(
        (change) =>
          (change.type === 'remove' || change.type === 'change') && (
            <div key={keyOf(change)} data-leaving={keyOf(change)} style={at(change)}>
              <Tile tile={change.type === 'change' ? change.was : change.tile} />
            </div>
          ),
      )}
      <Highlights {...{ cells, bounds }} kind={highlight} />
      {!logCells && <ForecastMarks state={view.position} steps={steps} bounds={bounds} />}
      {refused && <div className="gh-emo-refused" style={at(refused)} />}
      {hintCell && (
        <div className="gh-emo-tip" style={at(hintCell)}>
          <span>👆</span>
        </div>
      )}
      {result && step && step.points > 0 && (
        <div className="gh-emo-points" style={at(result)}>
          <span data-points={`+${step.points}`} />
        </div>
      )}
    </>
  );
}

/**
 * Fills the cache of a garden's marks while its chain plays, one cell each frame. A ring tries the
 * whole hand on every cell, so all at once they would hold the frame that shows them.
 */
function useMarksAhead(): void {
  const { actor } = useEmojinos();
  const { root, isReadOnly } = useGameUi();
  const state = useSnapshot(({ context }) => context.state);

  useEffect(() => {
    if (isReadOnly || state.mode !== 'garden' || state.tiles.length > MAX_TILES_TO_MARK) return;
    const { before, record } = actor.getSnapshot().context;
    // The tile that was drawn is the next to be held.
    const slot = before.players[0]?.hand.indexOf(record.moves.at(-1)?.[1].tile ?? '') ?? 0;
    const isNext = ({ tile }: Move): number => Number(tile === state.players[0]?.hand[slot]);
    const moves = rules.moves(state).toSorted((a, b) => isNext(a) - isNext(b));

    let cancel = inNextFrame(root, function next() {
      const move = moves.pop();
      if (!move) return;
      marksOf(state, move);
      cancel = inNextFrame(root, next);
    });
    return () => {
      cancel();
    };
  }, [actor, root, isReadOnly, state]);
}

interface HighlightsProps {
  cells: readonly Cell[];
  bounds: Bounds;
  kind: string;
}

/** Outlines each cell. Very many are one path, since an element for each would stall the page. */
function Highlights({ cells, bounds, kind }: HighlightsProps): ReactElement | ReactElement[] {
  const inView = cells.filter((cell) => isWithin(cell, bounds));
  const lit = [...new Map(inView.map((cell) => [keyOf(cell), cell]))];
  if (lit.length <= MAX_ANIMATED) {
    return lit.map(([key, cell]) => (
      <div key={key} data-lit={kind} style={placeIn(bounds, cell)} />
    ));
  }
  const { left, top, right, bottom } = bounds;
  return (
    <svg data-all-lit={kind} viewBox={`${left} ${top} ${right - left + 1} ${bottom - top + 1}`}>
      <path d={lit.map(([key]) => `M${key}h1v1h-1z`).join('')} />
    </svg>
  );
}

/** The place of the current step in its chain, which multiplies its points. */
export function Combo(): ReactElement | null {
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

/** One tile solves each of these levels. They point at its cell, so they need no instructions. */
const TUTORIAL_LEVELS = 3;

const winningMove = (state: State): Cell | undefined =>
  rules
    .moves(state)
    .find((move) => rules.status(rules.play(state, move)?.state ?? state) === 'won');

/** The cell that a hint, or one of the first puzzles, points at. */
function useHintCell(): Cell | undefined {
  const { config, position, canPlace } = useViewState();
  const isFresh = useSnapshot(({ context }) => !context.record.moves[0]);
  const { hint } = useControls();
  // A player's own puzzle has level 0.
  const level = config.mode === 'puzzle' ? config.level : 0;
  const isTutorial = hint && isFresh && level >= 1 && level <= TUTORIAL_LEVELS;
  const solution = useMemo(
    () => (isTutorial ? winningMove(position) : undefined),
    [isTutorial, position],
  );
  const hintCell = useUiStore((ui) => ui.hintCell);
  // The finger would hide the preview.
  const { move } = useAim();
  return canPlace ? (hintCell ?? (move ? undefined : solution)) : undefined;
}
