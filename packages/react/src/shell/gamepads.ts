// A gamepad plays by pressing keys on the game. devices.ts fetches this once one is connected.
import { closest, focusedElement, isWithin, windowOf } from '../dom.ts';
import { connectedGamepads } from '../input/connected-gamepads.ts';
import {
  pollGamepads,
  readGamepads,
  type GamepadButton,
  type GamepadState,
} from '../input/gamepad.ts';
import { combineCleanups } from '../listeners.ts';
import { unlockAudio } from '../sound/audio-context.ts';
import type { GameUi } from '../ui/context.ts';
import type { AnyGame, KeyCode } from './definition.ts';
import type { DeviceContext, GamepadLayout } from './devices.ts';

const DEFAULT_KEYS: NonNullable<GamepadLayout['keys']> = {
  left: 'ArrowLeft',
  right: 'ArrowRight',
  up: 'ArrowUp',
  down: 'ArrowDown',
  b: 'KeyU',
  y: 'KeyH',
  view: 'KeyM',
  start: 'KeyP',
};
/** In milliseconds, as on a keyboard, but slow enough to stop on a cell. */
const REPEAT = { after: 400, every: 110 };

/** What a button goes on doing while it is down. */
interface Press {
  repeat?: () => void;
  release?: () => void;
}

export function connectGamepads(
  game: AnyGame,
  context: DeviceContext,
  layout: GamepadLayout,
): () => void {
  const { root, surface, isDisabled, hasFocus, focusPlay } = context;
  const view = windowOf(root);
  const keys = { ...DEFAULT_KEYS, ...layout.keys };
  const presses = new Map<GamepadButton, Press & { due: number }>();
  // What is down already was pressed for something else.
  let last = readGamepads(connectedGamepads(view));

  function press(button: GamepadButton): Press {
    unlockAudio(root, !context.hasMusic && !context.hasEffects);
    // A browser marks the focus only after a real key.
    root?.toggleAttribute('data-gamepad', true);
    const menu = openMenu(context);
    const inMenu = menu && pressInMenu(context, menu, button);
    const code = keys[button];
    if (inMenu || !code) return inMenu ?? {};
    // The focus may have been left on a button, which would keep the key from the board.
    if (!menu) focusPlay();
    return pressKey(context, code);
  }

  function releaseAllBut(down: GamepadButton[]): void {
    for (const [button, { release }] of presses) {
      if (down.includes(button)) continue;
      presses.delete(button);
      release?.();
    }
  }

  function onFrame(pads: Gamepad[], now: number): void {
    const before = last;
    last = readGamepads(pads, before);
    if (isDisabled.current || !(hasFocus() || root?.querySelector('dialog[open]'))) {
      releaseAllBut([]);
      return;
    }
    const { stick } = last;
    const isAiming = layout.aim && stick && !openMenu(context);
    if (isAiming && stick.angle !== before.stick?.angle && surface.current) {
      layout.aim?.(game, stick.angle, surface.current.getBoundingClientRect());
    }

    const buttonsIn = (state: GamepadState): GamepadButton[] =>
      state.stick && !isAiming ? [...state.buttons, state.stick.direction] : state.buttons;
    const down = buttonsIn(last);
    releaseAllBut(down);
    for (const button of down) {
      const held = presses.get(button);
      if (held && now >= held.due) {
        held.due = now + REPEAT.every;
        held.repeat?.();
      } else if (!held && !buttonsIn(before).includes(button)) {
        presses.set(button, { ...press(button), due: now + REPEAT.after });
      }
    }
  }

  return combineCleanups(pollGamepads(view, onFrame), () => {
    releaseAllBut([]);
  });
}

const keyOf = (code: KeyCode): string =>
  code === 'Space' ? ' ' : code.startsWith('Key') ? code.slice(3).toLowerCase() : code;

/** Only the arrows repeat, so that a held button undoes one move. */
function pressKey({ root }: GameUi, code: KeyCode): Press {
  const { KeyboardEvent } = windowOf(root);
  function send(type: 'keydown' | 'keyup', repeat = false): void {
    const focused = focusedElement(root);
    const target = isWithin(focused, root) ? focused : root;
    const init = {
      code,
      key: keyOf(code),
      repeat,
      bubbles: true,
      composed: true,
      cancelable: true,
    };
    target?.dispatchEvent(new KeyboardEvent(type, init));
  }
  send('keydown');
  return {
    repeat() {
      if (code.startsWith('Arrow')) send('keydown', true);
    },
    release() {
      send('keyup');
    },
  };
}

const FOCUS_STEPS: Partial<Record<GamepadButton, number>> = { left: -1, up: -1, right: 1, down: 1 };
/** In pixels. */
const SCROLL = 80;

/** The dialog, end screen or pause screen that lies over the board. */
function openMenu({ root }: GameUi): Element | undefined {
  const own = [...(root?.querySelectorAll('dialog[open]') ?? [])].at(-1);
  const dialog = own ?? closest(focusedElement(root), 'dialog');
  // A dialog of the app's that holds the whole game is no menu of the game's.
  if (dialog && !isWithin(root, dialog)) return dialog;
  return root?.querySelector('.gh-end, .gh-pause') ?? undefined;
}

/** Returns nothing for a button that the menu leaves to the game. */
function pressInMenu(ui: GameUi, menu: Element, button: GamepadButton): Press | undefined {
  const step = FOCUS_STEPS[button];
  const isDialog = menu.localName === 'dialog';
  if (step) {
    const repeat = (): void => {
      moveFocus(menu, step, button === 'up' || button === 'down');
    };
    repeat();
    return isDialog ? { repeat } : {};
  }
  const focused = focusedElement(menu) as HTMLElement | undefined;
  if (button === 'a') {
    if (isWithin(focused, menu)) focused?.click();
    else ui.focusPlay();
    return {};
  }
  if (isDialog && ['b', 'start', 'view'].includes(button)) (menu as HTMLDialogElement).close();
  return isDialog ? {} : undefined;
}

/** Past the first or the last button, it scrolls to what is left to read. */
function moveFocus(menu: Element, step: number, isByRow: boolean): void {
  const stops = [
    ...menu.querySelectorAll<HTMLElement>('button:enabled, a[href], input:enabled'),
  ].filter((stop) => windowOf(menu).getComputedStyle(stop).display !== 'none');
  const from = stops.find((stop) => stop === focusedElement(menu));
  if (from && step < 0) stops.reverse();
  const ahead = from ? stops.slice(stops.indexOf(from) + 1) : stops;
  // The button that closes a dialog is in no column.
  const keepsColumn = from && isByRow && !from.closest('.gh-sheet-head');
  const next = keepsColumn ? nearestInNextRow(from, ahead) : ahead[0];
  if (next) next.focus();
  else menu.querySelector('.gh-sheet-body')?.scrollBy(0, step * SCROLL);
}

function isInRowOf(a: Element, b: Element): boolean {
  const [one, other] = [a.getBoundingClientRect(), b.getBoundingClientRect()];
  return a === b || Math.abs(one.top - other.top) < one.height / 2;
}

function nearestInNextRow(from: Element, ahead: HTMLElement[]): HTMLElement | undefined {
  const first = ahead.find((stop) => !isInRowOf(from, stop));
  const { left } = from.getBoundingClientRect();
  const offsetOf = (stop: Element): number => Math.abs(stop.getBoundingClientRect().left - left);
  const row = ahead.filter((stop) => first && isInRowOf(first, stop));
  return row.sort((a, b) => offsetOf(a) - offsetOf(b))[0];
}
