// What the aimed move would do, and how the board and the line under it show that.
import {
  rules,
  type Cell,
  type Change,
  type Move,
  type Rewrite,
  type State,
} from '@games/emojinos';
import { EMPTY } from '@games/emojinos/language';
import type { ReactElement } from 'react';
import { formatNumber, useTranslate, type Translate } from '../../kit/index.ts';
import { MAX_ANIMATED } from './board/board-animations.ts';
import { isSameCell, keyOf, placeIn, type Bounds } from './board/camera.ts';
import { Tile } from './tile.tsx';
import { chainOf, setupOf, stepsPreviewed } from './view-state.ts';

/** The line under the board has room for this many steps, and a listener patience for as many. */
export const MAX_STEPS_LISTED = 5;

export interface Forecast {
  steps: Rewrite[];
  points: number;
  /** The chain may go on beyond `steps`. */
  isCut: boolean;
  /** The draws that it earns, with those of the order if it `fills` that. */
  draws: number;
  fills: boolean;
  setup: ReturnType<typeof setupOf>;
}

export function forecastOf(state: State, move: Move): Forecast {
  const steps = chainOf(state, move);
  const effects = state.mode === 'garden' ? (rules.play(state, move)?.effects ?? []) : [];
  return {
    steps,
    points: steps.reduce((sum, { points }) => sum + points, 0),
    isCut: steps.length === stepsPreviewed(state),
    draws: effects.find((effect) => effect.type === 'earn')?.draws ?? 0,
    fills: effects.some(({ type }) => type === 'fill'),
    setup: setupOf(state, move),
  };
}

/** The change that stands for a step: its rule's last tile, or any that stays, or a removal. */
function resultOf({ rule, changes }: Rewrite): Change | undefined {
  const last = rule.result.findLast((cell) => cell !== EMPTY);
  const staying = changes.filter(({ type }) => type !== 'remove');
  return staying.find(({ tile }) => tile === last) ?? staying[0] ?? changes[0];
}

const tileAfter = (change: Change | undefined): string =>
  change && change.type !== 'remove' ? change.tile : EMPTY;

/** A rule's story, or its number if it has none. */
export const storyOf = (t: Translate, { rule, index }: Rewrite): string =>
  rule.story ? t(rule.story) : t('Rule {number}.', { number: index + 1 });

export const countSteps = (t: Translate, { steps: { length }, isCut }: Forecast): string =>
  isCut
    ? t('{count} steps or more', { count: length })
    : t('{count} [step|steps]', { count: length });

export const setupText = (t: Translate, count: number, tile: string): string =>
  t('Sets up {count} steps for {tile}.', { count, tile });

interface ForecastLineProps {
  state: State;
  move: Move;
  /** The player may not know yet that a second tap places the tile. */
  isUntaught: boolean;
}

export function ForecastLine({ state, move, isUntaught }: ForecastLineProps): ReactElement {
  const t = useTranslate();
  const forecast = forecastOf(state, move);
  const { steps, points, isCut, draws, setup } = forecast;
  const [first] = steps;
  const isStoryEnough = steps.length === 1 && draws === 0 && !setup;

  return (
    <>
      <strong>
        {first && isStoryEnough && <span>{`${storyOf(t, first)} `}</span>}
        {first && !isStoryEnough && (
          <>
            <span>{`${countSteps(t, forecast)} `}</span>
            <span className="gh-emo-results">
              {steps.slice(0, MAX_STEPS_LISTED).map((step, index) => (
                <Tile key={index} tile={tileAfter(resultOf(step))} />
              ))}
            </span>
          </>
        )}
        {points > 0 && !isCut && <b>{`+${formatNumber(t, points)}`}</b>}
        {draws > 0 && <span>{` · ${t('+{count} [tile|tiles]', { count: draws })}`}</span>}
        {setup && <span>{`${first ? ' · ' : ''}${setupText(t, setup.steps, setup.tile)} `}</span>}
      </strong>
      {!first && !setup && <span>{`${t('No rule fires here.')} `}</span>}
      {(!first || isUntaught) && (
        <span className="gh-for-touch">{`${first ? ' ' : ''}${t('Tap again to place it.')}`}</span>
      )}
    </>
  );
}

interface ForecastMarksProps {
  state: State;
  steps: Rewrite[];
  bounds: Bounds;
}

/** Numbers the steps of a chain where they happen, and shows what each cell is left with. */
export function ForecastMarks({
  state,
  steps,
  bounds,
}: ForecastMarksProps): ReactElement | undefined {
  const changeCount = steps.reduce((sum, { changes }) => sum + changes.length, 0);
  if (changeCount > MAX_ANIMATED) return undefined;

  const cells = new Map<string, { cell: Cell; tile: string; numbers: number[] }>();
  function mark(cell: Cell, tile: string, number?: number): void {
    const numbers = cells.get(keyOf(cell))?.numbers ?? [];
    cells.set(keyOf(cell), { cell, tile, numbers: number ? [...numbers, number] : numbers });
  }
  steps.forEach((step, index) => {
    const numbered = steps.length > 1 && index < MAX_STEPS_LISTED && resultOf(step);
    for (const change of step.changes) if (change.type === 'move') mark(change.from, EMPTY);
    for (const change of step.changes) {
      mark(change, tileAfter(change), change === numbered ? index + 1 : undefined);
    }
  });

  return (
    <>
      {[...cells].map(([key, { cell, tile, numbers }]) => {
        const now = state.tiles.find((placed) => isSameCell(placed, cell))?.tile ?? EMPTY;
        return (
          <div
            key={key}
            className="gh-emo-outcome"
            data-goes={(now !== EMPTY && now !== tile) || undefined}
            style={placeIn(bounds, cell)}
          >
            {tile !== EMPTY && tile !== now && <Tile tile={tile} />}
            {numbers.length > 0 && <b>{numbers.join('·')}</b>}
          </div>
        );
      })}
    </>
  );
}
