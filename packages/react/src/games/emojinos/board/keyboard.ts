import { openCells, type Cell } from '@games/emojinos';
import {
  directionKey,
  isOnControl,
  isPlain,
  letterOf,
  phrase,
  useGameUi,
  useKeys,
  VECTORS,
  type Direction,
} from '../../../kit/index.ts';
import {
  aim,
  choicesOf,
  choose,
  currentView,
  heldIndex,
  place,
  useEmojinos,
  type EmojinosController,
} from '../controller.ts';
import { withLazyParts } from '../lazy.ts';
import { nearestTo, roundToCell } from './camera.ts';
import { isOnBoard } from './pointer.ts';

const TIMELINE_KEYS: Partial<Record<string, 'step' | 'skip' | 'replay'>> = {
  n: 'step',
  x: 'skip',
  r: 'replay',
};

/** The open cell nearest to the middle of the view. */
function firstCursor(controller: EmojinosController): Cell {
  const { camera } = controller.store.getState();
  return nearestTo(camera, openCells(currentView(controller).position)) ?? roundToCell(camera);
}

function moveCursor(controller: EmojinosController, direction?: Direction): void {
  const { store } = controller;
  const { cursor } = store.getState();
  const [dx, dy] = direction ? VECTORS[direction] : [0, 0];
  const next = cursor ? { x: cursor.x + dx, y: cursor.y + dy } : firstCursor(controller);
  if (!isOnBoard(controller, next)) {
    store.setState({ refusal: { text: phrase('The fence is there.'), cell: cursor } });
    return;
  }
  aim(controller, next);
  if (currentView(controller).position.fence) return;
  withLazyParts(({ reveal }) => {
    store.setState(({ camera }) => ({ camera: reveal(camera, [next]) }));
  });
}

/** Selects the previous or next tile, and wraps around at the ends. */
function chooseNeighbour(controller: EmojinosController, side: 1 | -1): void {
  const [view, ui] = [currentView(controller), controller.store.getState()];
  const held = choicesOf(view, ui).flatMap((tile, index) => (tile === null ? [] : index));
  choose(controller, held.at((held.indexOf(heldIndex(view, ui)) + side) % held.length) ?? 0);
}

export function useKeyboard(): void {
  const controller = useEmojinos();
  const { root, say, t, focusPlay } = useGameUi();
  const { actor, store } = controller;

  /** Wraps a change of cursor or tile, so that a screen reader says the result. */
  const withAimAnnounced = (change: () => void) => (): void => {
    const { refusal } = store.getState();
    focusPlay();
    change();
    const now = store.getState();
    if (now.refusal && now.refusal !== refusal) return;
    withLazyParts(({ readAim }) => {
      say(readAim(t, currentView(controller), now));
    });
  };

  function handKey(event: KeyboardEvent): (() => void) | undefined {
    const direction = directionKey(event);
    // Digits, Q and E go by physical position, as WASD does.
    const digit = /^(?:Digit|Numpad)([1-9])$/.exec(event.code)?.[1];
    const side = { KeyQ: -1 as const, KeyE: 1 as const }[event.code];
    if (!direction && !digit && !side) return undefined;
    return withAimAnnounced(() => {
      if (direction) moveCursor(controller, direction);
      else if (side) chooseNeighbour(controller, side);
      else choose(controller, Number(digit) - 1);
    });
  }

  function placeKey({ key, repeat }: KeyboardEvent): (() => void) | undefined {
    const { cursor } = store.getState();
    if (key !== 'Enter' && key !== ' ') return undefined;
    if (!cursor) return withAimAnnounced(moveCursor.bind(null, controller, undefined));
    return () => {
      if (!repeat) place(controller, cursor);
    };
  }

  function letterKey(letter = ''): (() => void) | undefined {
    const type = TIMELINE_KEYS[letter];
    if (!type && letter !== 'b' && letter !== 'p') return undefined;
    return () => {
      if (type) actor.send({ type });
      else if (letter === 'p') controller.setPaused(!actor.getSnapshot().matches('paused'));
      else
        withLazyParts(({ readBoard }) => {
          say(readBoard(t, currentView(controller), store.getState()));
        });
    };
  }

  useKeys((event) => {
    const isOnList = root?.querySelector('[data-scrolls]:focus');
    // A list that scrolls needs the arrows.
    if (!isPlain(event) || isOnList) return undefined;
    const isSandbox = currentView(controller).config.mode === 'sandbox';
    if (actor.getSnapshot().matches('game-over') && !isSandbox) return letterKey(letterOf(event));
    return (
      handKey(event) ??
      (isOnControl(event) ? undefined : placeKey(event)) ??
      letterKey(letterOf(event))
    );
  });
}
