import type { Table } from '../frame/table.ts';

/** What a control goes on doing while it is down. */
export interface Hold {
  repeat?: () => void;
  release?: () => void;
}

/** A key's `code`. */
export type Code = `Arrow${'Left' | 'Right' | 'Up' | 'Down'}` | `Key${string}` | 'Enter' | 'Space';

const keyOf = (code: Code): string =>
  code === 'Space' ? ' ' : code.startsWith('Key') ? code.slice(3).toLowerCase() : code;

/** Presses a key on the game. Only the arrows repeat, so that a held button undoes one move. */
export function strike({ root }: Table, code: Code): Hold {
  function send(type: 'keydown' | 'keyup', repeat = false): void {
    const target = root?.contains(document.activeElement) ? document.activeElement : root;
    const init = { code, key: keyOf(code), repeat, bubbles: true, cancelable: true };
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
