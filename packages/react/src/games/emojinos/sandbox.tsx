// Editing, painting and the buttons that only the sandbox has. Only lazy modules may import this.
import { InputError } from '@games/core';
import { rules, type Cell, type Config, type State } from '@games/emojinos';
import { EMPTY } from '@games/emojinos/language';
import { lazy, type ReactElement } from 'react';
import {
  Button,
  DialogButton,
  LazyBoundary,
  phrase,
  useGameUi,
  useTranslate,
} from '../../kit/index.ts';
import { boundsOf, keyOf } from './board/camera.ts';
import { cellAt, distance } from './board/pointer.ts';
import {
  aim,
  changeZoom,
  currentView,
  heldTile,
  useEmojinos,
  useUiStore,
  type EmojinosController,
} from './controller.ts';
import type { Brush } from './ui-store.ts';

const Picker = lazy(async () => ({ default: (await import('./editor/picker.tsx')).Picker }));

/** In CSS pixels: the spacing of the points that a stroke is sampled at. */
const STROKE_STEP = 3;

/** A config's board has a character and a space for each cell, and is limited in length. */
const MAX_CELLS = 480_000;

interface Edit {
  rules?: string;
  tiles?: State['tiles'];
  /** One undo reverts this together with the previous edit. */
  amends?: boolean;
}

export const rulesOf = (config: Config): string => (config.mode === 'sandbox' ? config.rules : '');

/** The sandbox as it is now, with any of its parts replaced. Throws `InputError` past a limit. */
export function sandboxConfig(controller: EmojinosController, change: Edit = {}): Config {
  const { state } = controller.actor.getSnapshot().context;
  const { tiles = state.tiles, rules: text = rulesOf(currentView(controller).config) } = change;
  const { left, top, right, bottom } = boundsOf(tiles);
  if ((right - left + 1) * (bottom - top + 1) > MAX_CELLS) {
    throw new InputError(phrase('The tiles lie too far apart to be kept. Clear the board first.'));
  }
  return rules.parseConfig({
    mode: 'sandbox',
    rules: text,
    board: rules.draw({ ...state, tiles }),
  });
}

/**
 * Restarts the sandbox with other rules or tiles, and leaves all else looking as it was. If it
 * cannot, it shows the reason and returns it.
 */
export function edit(controller: EmojinosController, change: Edit): string | undefined {
  const { actor, store } = controller;
  const { state } = actor.getSnapshot().context;
  const { camera, cursor } = store.getState();
  let config: Config;
  try {
    config = sandboxConfig(controller, change);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    store.setState({ refusal: { text: error.message } });
    return error.message;
  }
  // A new comment must not cost the player their score and their undo.
  if (!change.tiles && rulesOf(config) === rulesOf(currentView(controller).config))
    return undefined;

  actor.send({ type: 'edit', config, amends: change.amends });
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

export function PaletteTools(): ReactElement {
  const t = useTranslate();
  const controller = useEmojinos();
  const { store } = controller;
  const { focusPlay } = useGameUi();
  const isPainting = useUiStore((ui) => ui.brush !== undefined);

  return (
    <>
      <DialogButton icon="plus" label={t('Tile')} name={t('Add a tile')} title={t('Add a tile')}>
        {(close) => (
          <LazyBoundary>
            <Picker
              onPick={(tile) => {
                store.setState(({ addedTiles }) => ({
                  paletteTile: tile,
                  addedTiles: [tile, ...addedTiles],
                }));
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
    </>
  );
}

const ZOOM_BUTTONS = [
  ['out', 'minus', phrase('Zoom out')],
  ['in', 'plus', phrase('Zoom in')],
  ['fit', 'fit', phrase('Show all tiles')],
] as const;

export function ZoomButtons(): ReactElement {
  const t = useTranslate();
  const controller = useEmojinos();
  const { focusPlay } = useGameUi();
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
