import { rules, type Cell, type State } from '@games/emojinos';
import { useMemo, type CSSProperties, type ReactElement } from 'react';
import { MAX_ANIMATED } from '../animations.ts';
import { useAim, useSnapshot, useUiStore, useViewState } from '../controller.ts';
import { Tile } from '../tile.tsx';
import { refusalReason } from '../view-state.ts';
import { isWithin, keyOf, type Bounds } from './camera.ts';

/** The layer over the tiles: highlights, tiles that are leaving, the cursor and the hint. */
export function Marks({ bounds }: { bounds: Bounds }): ReactElement {
  const view = useViewState();
  const { step, phase } = view;
  const { tile, cursor, step: previewStep } = useAim();
  const logCells = useUiStore((ui) => ui.logCells);
  const refused = useUiStore((ui) => ui.refusal?.cell);
  const brush = useUiStore((ui) => ui.brush);
  const hintCell = useHintCell();

  const at = ({ x, y }: Cell): CSSProperties => ({
    left: `${x - bounds.left}em`,
    top: `${y - bounds.top}em`,
  });
  const highlighted = logCells ?? step?.cells ?? previewStep?.cells ?? [];
  const highlight = logCells ? 'pointed' : step ? phase : 'preview';
  const changes = phase === 'replaced' ? (step?.changes ?? []) : [];
  const result = changes.find(({ type }) => type !== 'remove') ?? changes[0];

  return (
    <div className="gh-emo-marks" aria-hidden="true">
      {(changes.length <= MAX_ANIMATED ? changes : []).map(
        (change) =>
          (change.type === 'remove' || change.type === 'change') && (
            <div key={keyOf(change)} data-leaving={keyOf(change)} style={at(change)}>
              <Tile tile={change.type === 'change' ? change.was : change.tile} />
            </div>
          ),
      )}
      {cursor && phase === 'rest' && (
        <div className="gh-emo-cursor" style={at(cursor)}>
          {tile && (brush !== undefined || !refusalReason(cursor, view)) && <Tile tile={tile} />}
        </div>
      )}
      {highlighted.map(
        (cell) =>
          isWithin(cell, bounds) && <div key={keyOf(cell)} data-lit={highlight} style={at(cell)} />,
      )}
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
  const isTutorial = config.mode === 'puzzle' && config.level <= TUTORIAL_LEVELS && isFresh;
  const solution = useMemo(
    () => (isTutorial ? winningMove(position) : undefined),
    [isTutorial, position],
  );
  const hintCell = useUiStore((ui) => ui.hintCell);
  return canPlace ? (hintCell ?? solution) : undefined;
}
