// Editing, painting and the buttons that only the sandbox has. Only lazy modules may import this.
import { InputError } from '@games/core';
import { readList, readObject, readText } from '@games/core/kit';
import { rules, type Cell, type Config, type State } from '@games/emojinos';
import { cellsIn, EMPTY, VARIABLES } from '@games/emojinos/language';
import { lazy, type ReactElement } from 'react';
import {
  Button,
  DialogButton,
  isPlain,
  LazyBoundary,
  letterOf,
  phrase,
  useGameUi,
  useKeys,
  useLayoutEffect,
  useStored,
  useTranslate,
  type GameProps,
  type StoredKind,
} from '../../kit/index.ts';
import { boundsOf, keyOf } from './board/camera.ts';
import { changeZoom, type ZoomChange } from './board/navigation.ts';
import { cellAt, distance } from './board/pointer.ts';
import {
  aim,
  currentView,
  heldTile,
  useEmojinos,
  useUiStore,
  type EmojinosController,
} from './controller.ts';
import { MakerButton } from './maker/button.tsx';
import { nameOf, Tile } from './tile.tsx';
import type { Brush } from './ui-store.ts';

const Picker = lazy(async () => ({ default: (await import('./editor/picker.tsx')).Picker }));

/** In CSS pixels: the spacing of the points that a stroke is sampled at. */
const STROKE_STEP = 3;

/** A config's board has a character and a space for each cell, and is limited in length. */
const MAX_CELLS = 480_000;

/** The parts of a sandbox to replace. */
interface Edit {
  rules?: string;
  draft?: string;
  /** The view stays on these, and moves to a new `board`. */
  tiles?: State['tiles'];
  board?: string;
  /** One undo reverts this together with the previous edit. */
  amends?: boolean;
}

type Sandbox = Extract<Config, { mode: 'sandbox' }>;

/** A part of the sandbox may render once more as another mode opens. */
export const sandboxOf = (config: Config): Sandbox =>
  config.mode === 'sandbox' ? config : { mode: 'sandbox', rules: '', board: '' };

/** Throws `InputError` if the tiles lie too far apart for a config. */
export function boardOf(state: State): string {
  const { left, top, right, bottom } = boundsOf(state.tiles);
  if ((right - left + 1) * (bottom - top + 1) > MAX_CELLS) {
    throw new InputError(phrase('The tiles lie too far apart to be kept. Clear the board first.'));
  }
  return rules.draw(state);
}

/** The sandbox as it is now, with any of its parts replaced. Throws `InputError` past a limit. */
export function sandboxConfig({ actor }: EmojinosController, change: Edit = {}): Config {
  const { state, record } = actor.getSnapshot().context;
  const now = sandboxOf(record.config);
  const { tiles = state.tiles, rules: text = now.rules, draft = now.draft } = change;
  const board = change.board ?? boardOf({ ...state, tiles });
  return rules.parseConfig({ mode: 'sandbox', rules: text, board, draft });
}

/**
 * Restarts the sandbox with other rules or tiles, and leaves all else looking as it was. If it
 * cannot, it takes only the draft, shows the reason and returns it.
 */
export function edit(controller: EmojinosController, change: Edit): string | undefined {
  const { actor, store } = controller;
  const { state, record } = actor.getSnapshot().context;
  const { camera, cursor } = store.getState();
  const { rules: inPlay } = sandboxOf(record.config);
  const takeDraft = (): void => {
    if (change.draft !== undefined) actor.send({ type: 'draft', text: change.draft });
  };
  // A new comment must not cost the player their score and their undo.
  if ((change.tiles ?? change.board) === undefined && (change.rules ?? inPlay) === inPlay) {
    takeDraft();
    return undefined;
  }

  try {
    actor.send({ type: 'edit', config: sandboxConfig(controller, change), amends: change.amends });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    takeDraft();
    store.setState({ refusal: { text: error.message } });
    return error.message;
  }
  if (change.board !== undefined) return undefined;
  // The new board counts its cells from its own top left.
  const { left, top } = boundsOf(change.tiles ?? state.tiles);
  store.setState({
    camera: { ...camera, x: camera.x - left, y: camera.y - top, glides: false },
    cursor: cursor && { x: cursor.x - left, y: cursor.y - top },
  });
  return undefined;
}

/** Sets or erases cells without firing a rule. Returns whether any changed. */
function paint(controller: EmojinosController, cells: Cell[], amends = false): boolean {
  const { tiles } = controller.actor.getSnapshot().context.state;
  const tile = heldTile(currentView(controller), controller.store.getState()) ?? EMPTY;
  const board = new Map(tiles.map((placed) => [keyOf(placed), placed]));
  const changing = cells.filter((cell) => (board.get(keyOf(cell))?.tile ?? EMPTY) !== tile);
  for (const { x, y } of changing) {
    if (tile === EMPTY) board.delete(keyOf({ x, y }));
    else board.set(keyOf({ x, y }), { tile, x, y });
  }
  return changing.length > 0 && !edit(controller, { tiles: [...board.values()], amends });
}

function createBrush(controller: EmojinosController): Brush {
  return {
    paint: (cell) => paint(controller, [cell]),
    stroke(board, from, to, amends) {
      // A quick stroke fires too few pointer events to touch every cell on its way.
      const count = Math.ceil(distance(from, to) / STROKE_STEP) || 1;
      const cells = Array.from({ length: count + 1 }, (_, step) => {
        const clientX = from.clientX + ((to.clientX - from.clientX) * step) / count;
        const clientY = from.clientY + ((to.clientY - from.clientY) * step) / count;
        return cellAt(controller, board, { clientX, clientY }) ?? [];
      }).flat();
      aim(controller, cellAt(controller, board, to));
      return paint(controller, cells, amends);
    },
  };
}

/** The tiles that the player has added, the latest first. Every sandbox offers them. */
export const PALETTE: StoredKind<{ tiles: string[] }> = {
  id: 'palette',
  name: phrase('palette'),
  initial: { tiles: [] },
  merge: { tiles: 'union' },
  parse(data) {
    const { tiles } = readObject('palette', data, ['format', 'tiles']);
    const cells = readList('tiles', tiles, Infinity).flatMap((tile) =>
      cellsIn(readText('A tile', tile)),
    );
    return { tiles: cells.filter((cell) => cell !== EMPTY && !VARIABLES.includes(cell)) };
  },
};

export function PaletteTools({ linkTo }: Pick<GameProps, 'linkTo'>): ReactElement {
  const t = useTranslate();
  const controller = useEmojinos();
  const { store } = controller;
  const { root, isReadOnly, focusPlay } = useGameUi();
  // A bare board has no mode to play a puzzle in.
  const hasMaker = !isReadOnly && root?.hasAttribute('data-bare') === false;
  const isPainting = useUiStore((ui) => ui.brush !== undefined);
  const [{ tiles: addedTiles }, update] = useStored(PALETTE);
  useLayoutEffect(() => {
    store.setState({ addedTiles });
  }, [store, addedTiles]);

  /** Takes a tile out of the palette, and puts `first` at its front. */
  function rearrange(tile: string, ...first: string[]): void {
    update(({ tiles }) => ({ tiles: [...first, ...tiles.filter((each) => each !== tile)] }));
  }

  return (
    <>
      <DialogButton icon="plus" label={t('Tile')} name={t('Add a tile')} title={t('Add a tile')}>
        {(close) => (
          <LazyBoundary>
            {addedTiles.length > 0 && (
              <div role="group" aria-label={t('Added by you')}>
                <p className="gh-note">{t('Added by you. Choose one to take it out.')}</p>
                {addedTiles.map((tile) => (
                  <button
                    key={tile}
                    type="button"
                    className="gh-emo-cell"
                    aria-label={t('Take out {tile}', { tile: nameOf(t, tile) })}
                    onClick={() => {
                      rearrange(tile);
                      close();
                    }}
                  >
                    <Tile tile={tile} />
                  </button>
                ))}
              </div>
            )}
            <Picker
              onPick={(tile) => {
                rearrange(tile, tile);
                store.setState({ paletteTile: tile });
                close();
              }}
            />
          </LazyBoundary>
        )}
      </DialogButton>
      <Button
        quiet
        icon="brush"
        aria-pressed={isPainting}
        onClick={() => {
          store.setState({ brush: isPainting ? undefined : createBrush(controller) });
          focusPlay();
        }}
      >
        {t('Paint')}
      </Button>
      {hasMaker && (
        <MakerButton icon="grid" label={t('Make a puzzle')} opens="sandbox" linkTo={linkTo} />
      )}
    </>
  );
}

const ZOOM_BUTTONS = [
  ['out', 'minus', phrase('Zoom out')],
  ['in', 'plus', phrase('Zoom in')],
  ['fit', 'fit', phrase('Show all tiles')],
] as const;

const ZOOM_KEYS: Partial<Record<string, ZoomChange>> = {
  '+': 'in',
  '=': 'in',
  '-': 'out',
  0: 'fit',
};

/** On a touch screen the zoom buttons are in the menu, and not on the board. */
export function ZoomItems(): ReactElement[] {
  const t = useTranslate();
  const controller = useEmojinos();
  return ZOOM_BUTTONS.map(([change, icon, name]) => (
    <Button
      key={change}
      icon={icon}
      className="gh-for-touch"
      onClick={changeZoom.bind(null, controller, change)}
    >
      {t(name)}
    </Button>
  ));
}

export function ZoomButtons(): ReactElement {
  const t = useTranslate();
  const controller = useEmojinos();
  const { focusPlay } = useGameUi();
  useKeys((event) => {
    const change = isPlain(event) ? ZOOM_KEYS[letterOf(event) ?? ''] : undefined;
    return change && changeZoom.bind(null, controller, change);
  });
  return (
    <div className="gh-emo-zoom">
      {ZOOM_BUTTONS.map(([change, icon, name]) => (
        <Button
          key={change}
          icon={icon}
          aria-label={t(name)}
          title={t(name)}
          onClick={() => {
            changeZoom(controller, change);
            focusPlay();
          }}
        />
      ))}
    </div>
  );
}
