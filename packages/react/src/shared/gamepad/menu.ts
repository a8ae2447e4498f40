import type { Table } from '../frame/table.ts';
import type { Hold } from './keystroke.ts';
import type { Control } from './reading.ts';

const STEPS: Partial<Record<Control, number>> = { left: -1, up: -1, right: 1, down: 1 };
/** In pixels. */
const SCROLL = 80;

/** The sheet, end screen or pause screen that lies over the board. */
export function menuOf({ root }: Table): Element | undefined {
  const sheet = root?.querySelector('dialog[open]') ?? document.activeElement?.closest('dialog');
  // A dialog of the app's that holds the whole game is no menu of the game's.
  if (sheet && !sheet.contains(root)) return sheet;
  return root?.querySelector('.gh-end, .gh-pause') ?? undefined;
}

/** Works a menu. It gives nothing for a control that the menu leaves to the game. */
export function steer(table: Table, menu: Element, control: Control): Hold | undefined {
  const step = STEPS[control];
  const isSheet = menu instanceof HTMLDialogElement;
  if (step) {
    const repeat = (): void => {
      moveFocus(menu, step);
    };
    repeat();
    return isSheet ? { repeat } : {};
  }

  const focused = document.activeElement;
  if (control === 'a') {
    if (focused instanceof HTMLElement && menu.contains(focused)) focused.click();
    else table.focusPlay();
    return {};
  }
  if (isSheet && (control === 'b' || control === 'start')) menu.close();
  return isSheet ? {} : undefined;
}

/** Past the first or the last button, it scrolls to what is left to read. */
function moveFocus(menu: Element, step: number): void {
  const stops = [...menu.querySelectorAll<HTMLElement>('button:enabled, a[href], input:enabled')];
  const from = stops.findIndex((stop) => stop === document.activeElement);
  const next = stops[from < 0 ? 0 : from + step];
  if (next) next.focus();
  else menu.querySelector('.gh-sheet-body')?.scrollBy(0, step * SCROLL);
}
