import type { KeyboardEvent } from 'react';

/** While a box that scrolls has the focus, its keys do not go on to a game that takes the page's. */
export function keepScrollKeys(event: KeyboardEvent): void {
  if (event.target === event.currentTarget) event.stopPropagation();
}
