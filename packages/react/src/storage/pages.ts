import { InputError } from '@games/core';
import { readList, readObject, readText } from '@games/core/kit';

type Entry = [tick: number, move: unknown];

/** A run of moves: each different one once, then a character a move that says which it is. */
interface Page {
  /** A move, after the ticks since the move before it. */
  kinds: Entry[];
  order: string;
}

const PAGE_LENGTH = 256;
const MAX_PAGES = 4000;
const FIRST_CODE = '0'.charCodeAt(0);

// An entry is made when its move is played, so the last of a page stands for all before it.
const fullPages = new WeakMap<Entry, Page>();

/** Packs a record's moves. Full pages are remembered, so a long game saves as fast as a short. */
export function packMoves(moves: readonly Entry[]): Page[] {
  const pages: Page[] = [];
  for (let from = 0; from < moves.length; from += PAGE_LENGTH) {
    const last = moves[from + PAGE_LENGTH - 1];
    const page = (last && fullPages.get(last)) ?? packPage(moves, from);
    if (last) fullPages.set(last, page);
    pages.push(page);
  }
  return pages;
}

function packPage(moves: readonly Entry[], from: number): Page {
  const kinds: Entry[] = [];
  let before = moves[from - 1]?.[0] ?? 0;
  const codes = moves.slice(from, from + PAGE_LENGTH).map(([tick, move]) => {
    const wait = tick - before;
    before = tick;
    const known = kinds.findIndex((kind) => kind[0] === wait && kind[1] === move);
    return FIRST_CODE + (known >= 0 ? known : kinds.push([wait, move]) - 1);
  });
  return { kinds, order: String.fromCharCode(...codes) };
}

/** Checks only the packing. The record's own reader judges the ticks and moves. */
export function unpackMoves(input: unknown): Entry[] {
  const moves: Entry[] = [];
  let tick = 0;
  for (const page of readList('moves', input, MAX_PAGES)) {
    const fields = readObject('A page of moves', page, ['kinds', 'order']);
    const kinds = readList('kinds', fields.kinds, PAGE_LENGTH);
    for (const character of readText('order', fields.order, PAGE_LENGTH)) {
      const kind = kinds[character.charCodeAt(0) - FIRST_CODE];
      if (!Array.isArray(kind)) throw new InputError(`Move ${moves.length + 1} is unreadable.`);
      tick += Number(kind[0]);
      moves.push([tick, kind[1]]);
    }
  }
  return moves;
}
