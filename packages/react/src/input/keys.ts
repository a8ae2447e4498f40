import { closest, targetOf, windowOf } from '../dom.ts';
import { combineCleanups, listen } from '../listeners.ts';

export type Direction = 'left' | 'right' | 'up' | 'down';

export const VECTORS: Record<Direction, [x: number, y: number]> = {
  left: [-1, 0],
  right: [1, 0],
  up: [0, -1],
  down: [0, 1],
};

/** The direction that a movement on the screen mostly has. */
export function directionOf(x: number, y: number): Direction {
  if (Math.abs(x) > Math.abs(y)) return x < 0 ? 'left' : 'right';
  return y < 0 ? 'up' : 'down';
}

type Key = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'altKey' | 'shiftKey'>;

const DIRECTIONS: Partial<Record<string, Direction>> = {
  ArrowLeft: 'left',
  ArrowRight: 'right',
  ArrowUp: 'up',
  ArrowDown: 'down',
  KeyA: 'left',
  KeyD: 'right',
  KeyW: 'up',
  KeyS: 'down',
};

/** Whether a key is the game's to take. With these modifiers it is the browser's. */
export const isPlain = (key: Key): boolean => !key.ctrlKey && !key.metaKey && !key.altKey;

/** Arrows by their meaning, and WASD by position, whatever letters the layout puts there. */
export function directionKey(key: Key): Direction | undefined {
  if (!isPlain(key)) return undefined;
  // On-screen keyboards report no position.
  return DIRECTIONS[key.key] ?? DIRECTIONS[key.code || `Key${key.key.toUpperCase()}`];
}

/** The letter on the key, in lower case. Layouts without Latin letters go by position. */
export function letterOf({ key, code }: Key): string | undefined {
  if (/^[ -~]$/.test(key)) return key.toLowerCase();
  return /^Key([A-Z])$/.exec(code)?.[1]?.toLowerCase();
}

export const isLetter = (key: Key, letter: string): boolean =>
  isPlain(key) && letterOf(key) === letter;

/** Whether the key went to a button or a link, which needs Enter and Space for itself. */
export const isOnControl = (event: Event): boolean =>
  closest(targetOf(event), 'button, a') !== undefined;

/**
 * Calls `release` with the `code` of each key that goes up, or its `key` if it has none. When a
 * `keyup` may never come, it is called with nothing, which stands for all keys. Returns a function
 * that stops.
 */
export function onKeyRelease(root: Element | null, release: (code?: string) => void): () => void {
  const view = windowOf(root);
  const releaseAll = (event: Event): void => {
    if (!event.defaultPrevented) release();
  };
  function onKey({ type, code, key }: KeyboardEvent): void {
    // macOS sends no `keyup` for a key that is let go while ⌘ is down.
    if (key === 'Meta') release();
    else if (type === 'keyup') release(code || key);
  }
  return combineCleanups(
    // Captured, since the page may stop a key on its way up.
    listen(view, { keydown: onKey, keyup: onKey }, true),
    listen(view, { blur: releaseAll, contextmenu: releaseAll, visibilitychange: releaseAll }),
  );
}

export function historyKey(key: Key): 'undo' | 'redo' | undefined {
  const letter = letterOf(key);
  const isCommand = (key.ctrlKey || key.metaKey) && !key.altKey;
  if (isCommand && letter === 'y' && key.ctrlKey) return 'redo';
  const isUndo = isCommand ? letter === 'z' : isPlain(key) && letter === 'u';
  if (!isUndo) return undefined;
  return key.shiftKey ? 'redo' : 'undo';
}

const PIXELS_PER_LINE = 16;

/** The pixels that one unit of a wheel event's deltas stands for. */
export const wheelUnit = (event: WheelEvent): number =>
  event.deltaMode === event.DOM_DELTA_PIXEL ? 1 : PIXELS_PER_LINE;
