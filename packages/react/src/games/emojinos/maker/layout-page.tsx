import { drawGrid } from '@games/core/kit';
import { cellsIn, EMPTY, limits } from '@games/emojinos/language';
import { useState, type KeyboardEvent, type ReactElement, type ReactNode } from 'react';
import {
  Button,
  directionKey,
  isPlain,
  letterOf,
  useTranslate,
  VECTORS,
} from '../../../kit/index.ts';
import { RuleItem } from '../panels/rule.tsx';
import { nameOf, Tile } from '../tile.tsx';
import { MANY_RULES } from '../view-state.ts';
import { isTile, MIN_SIDE, resized, rowsOf } from './draft.ts';
import { rulesOf } from './rules-page.tsx';
import type { Editing } from './use-editing.ts';
import { Verdict } from './verdict.tsx';

/** No built-in rule names it, so it stands in the way. */
const ROCK = '🪨';

interface LayoutPageProps extends Editing {
  /** The tile that the player has picked, if they have. */
  picked: string | undefined;
  onPick: (tile: string) => void;
  onShow: (page: 'rules' | 'tiles') => void;
  /** The buttons at the foot. */
  children: ReactNode;
}

/** The board, the hand and the goal. Each takes the tile that is picked from the rack. */
export function LayoutPage(props: LayoutPageProps): ReactElement {
  const t = useTranslate();
  const { puzzle, edit, undo, picked, onPick, onShow, children } = props;
  const rules = rulesOf(puzzle.rules).slice(0, MANY_RULES);
  const rows = rowsOf(puzzle);
  const [hand = [], make = [], clear = []] = [puzzle.hand, puzzle.make, puzzle.clear].map(cellsIn);
  const named = [
    ...rules.flatMap(({ pattern }) => pattern),
    ...rules.flatMap(({ result }) => result),
  ];
  const used = [...named, ROCK, ...rows.flat(), ...hand, ...make, ...clear, picked ?? ROCK];
  const rack = [EMPTY, ...new Set(used.filter(isTile))];
  const held = picked ?? rack[1] ?? ROCK;
  const [width, height] = [rows[0]?.length ?? 0, rows.length];
  const hasRoom = (tiles: string[]): boolean =>
    held !== EMPTY && tiles.length < limits.MAX_PUZZLE_TILES;
  const name = nameOf(t, held);

  function pickByDigit({ nativeEvent: key }: KeyboardEvent): void {
    const tile = isPlain(key) ? rack[Number(letterOf(key) ?? NaN)] : undefined;
    if (tile) onPick(tile);
  }

  const slotsFor = (part: 'hand' | 'make' | 'clear', tiles: string[]): ReactElement[] =>
    tiles.map((tile, index) => (
      <Slot
        key={`${part}${index}`}
        tile={tile}
        name={t('Take out {tile}', {
          tile: part === 'clear' ? t('no {tile}', { tile: nameOf(t, tile) }) : nameOf(t, tile),
        })}
        isCrossed={part === 'clear'}
        onPress={() => {
          edit({ [part]: tiles.toSpliced(index, 1).join('') });
        }}
      />
    ));
  const others = (tiles: string[]): string => tiles.filter((tile) => tile !== held).join('');

  return (
    <div className="gh-emo-layout" onKeyDown={pickByDigit}>
      <div className="gh-emo-brief">
        <ol aria-label={t('Rules')} tabIndex={0} data-scrolls>
          {rules.map((rule, index) => (
            <RuleItem
              key={index}
              rule={rule}
              number={index + 1}
              isRelated={[...rule.pattern, ...rule.result].includes(held)}
            />
          ))}
        </ol>
        <Button quiet icon="pencil" onClick={onShow.bind(null, 'rules')}>
          {t('Rules')}
        </Button>
      </div>
      <Cells
        rows={rows}
        onPress={(x, y) => {
          const row = rows[y] ?? [];
          const board = drawGrid(rows.with(y, row.with(x, row[x] === held ? EMPTY : held)));
          if (board !== puzzle.board) edit({ board });
        }}
      />
      <div className="gh-emo-sizes">
        <Stepper
          names={[t('Columns'), t('Narrower'), t('Wider')]}
          value={width}
          onChange={(to) => {
            edit({ board: resized(rows, to, height) });
          }}
        />
        <Stepper
          names={[t('Rows'), t('Shorter'), t('Taller')]}
          value={height}
          onChange={(to) => {
            edit({ board: resized(rows, width, to) });
          }}
        />
        {undo && <Button icon="undo" aria-label={t('Take back')} onClick={undo} />}
      </div>
      <Row name={t('Hand')}>
        {slotsFor('hand', hand)}
        {hasRoom(hand) && (
          <Slot
            tile={held}
            name={t('Put {tile} in the hand', { tile: name })}
            isOffer
            onPress={edit.bind(null, { hand: puzzle.hand + held })}
          />
        )}
      </Row>
      <Row name={t('Goal')}>
        {slotsFor('make', make)}
        {slotsFor('clear', clear)}
        {hasRoom([...make, ...clear]) && (
          <Slot
            tile={held}
            name={t('Add to the goal: make {tile}', { tile: name })}
            isOffer
            onPress={edit.bind(null, { make: puzzle.make + held, clear: others(clear) })}
          />
        )}
        {hasRoom([...make, ...clear]) && !clear.includes(held) && (
          <Slot
            tile={held}
            name={t('Add to the goal: leave no {tile}', { tile: name })}
            isOffer
            isCrossed
            onPress={edit.bind(null, { clear: puzzle.clear + held, make: others(make) })}
          />
        )}
      </Row>
      <div className="gh-emo-side">
        <div className="gh-emo-rack" role="group" aria-label={t('Your tiles')}>
          {rack.map((tile) => (
            <button
              key={tile}
              type="button"
              className="gh-emo-slot"
              aria-label={tile === EMPTY ? t('eraser') : nameOf(t, tile)}
              aria-pressed={tile === held}
              onClick={onPick.bind(null, tile)}
            >
              <Tile tile={tile} />
            </button>
          ))}
        </div>
        <Button icon="plus" aria-label={t('Add a tile')} onClick={onShow.bind(null, 'tiles')} />
      </div>
      <Verdict {...props} />
      <div className="gh-emo-row">{children}</div>
    </div>
  );
}

interface CellsProps {
  rows: string[][];
  onPress: (x: number, y: number) => void;
}

/** One stop for Tab. The arrows move within it. */
function Cells({ rows, onPress }: CellsProps): ReactElement {
  const t = useTranslate();
  const [focused, setFocused] = useState({ x: 0, y: 0 });
  const [width, height] = [rows[0]?.length ?? 0, rows.length];
  const stop = { x: Math.min(focused.x, width - 1), y: Math.min(focused.y, height - 1) };

  function moveFocus(event: KeyboardEvent): void {
    const direction = directionKey(event.nativeEvent);
    if (!direction) return;
    event.preventDefault();
    const [dx, dy] = VECTORS[direction];
    const [x, y] = [stop.x + dx, stop.y + dy];
    if (rows[y]?.[x]) event.currentTarget.querySelectorAll('button')[y * width + x]?.focus();
  }

  return (
    <div
      className="gh-emo-plot"
      role="group"
      aria-label={t('Board, {width} by {height}', { width, height })}
      style={{ '--width': width, '--side': Math.max(width, height, 4) } as object}
      onKeyDown={moveFocus}
    >
      {rows.flatMap((row, y) =>
        row.map((tile, x) => (
          <button
            key={`${x} ${y}`}
            type="button"
            className="gh-emo-cell"
            aria-label={`${nameOf(t, tile)}, ${t('row {row}, column {column}', { row: y + 1, column: x + 1 })}`}
            tabIndex={x === stop.x && y === stop.y ? 0 : -1}
            onFocus={setFocused.bind(null, { x, y })}
            onClick={onPress.bind(null, x, y)}
          >
            <Tile tile={tile} />
          </button>
        )),
      )}
    </div>
  );
}

interface StepperProps {
  names: [whole: string, less: string, more: string];
  value: number;
  onChange: (value: number) => void;
}

function Stepper({ names: [whole, less, more], value, onChange }: StepperProps): ReactElement {
  return (
    <Row name={whole}>
      <Button
        icon="minus"
        aria-label={less}
        disabled={value <= MIN_SIDE}
        onClick={onChange.bind(null, value - 1)}
      />
      <Button
        icon="plus"
        aria-label={more}
        disabled={value >= limits.MAX_PUZZLE_SIDE}
        onClick={onChange.bind(null, value + 1)}
      />
    </Row>
  );
}

function Row({ name, children }: { name: string; children: ReactNode }): ReactElement {
  return (
    <div
      className="gh-emo-side"
      role="group"
      aria-label={name}
      tabIndex={-1}
      onClick={({ currentTarget: row }) => {
        // The button that was pressed may leave the page, and the focus with it.
        queueMicrotask(() => {
          if (!row.querySelector(':focus:enabled')) row.focus();
        });
      }}
    >
      <span className="gh-note">{name}</span>
      {children}
    </div>
  );
}

interface SlotProps {
  tile: string;
  name: string;
  /** A press adds the tile. Otherwise it takes it out. */
  isOffer?: boolean;
  isCrossed?: boolean;
  onPress: () => void;
}

function Slot({ tile, name, isOffer, isCrossed, onPress }: SlotProps): ReactElement {
  return (
    <button
      type="button"
      className="gh-emo-cell"
      aria-label={name}
      title={name}
      data-offer={isOffer}
      data-crossed={isCrossed === true || undefined}
      onClick={() => {
        onPress();
      }}
    >
      <Tile tile={tile} />
    </button>
  );
}
