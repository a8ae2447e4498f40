// A record is packed as one line of JSON, and after it the order of its moves. A game with few
// kinds of move lists each kind once, and then takes as many moves to a byte as fit.
import { InputError, type GameRecord } from '@games/core';
import { MAX_MOVES, packMoves, readInteger, readList, unpackMoves } from '@games/core/kit';
import { t } from '../translate.ts';
import { altered, jsonIn, pack, unpack } from './packing.ts';

const MAX_KINDS = 16;
const LINE_FEED = 10;

/** The base that the order is written in, and how many of its digits fit in a byte. */
function layoutOf(kinds: number): { base: number; digits: number } {
  const base = Math.max(kinds, 2);
  let digits = 1;
  while (base ** (digits + 1) <= 256) digits++;
  return { base, digits };
}

export function packRecord(record: GameRecord): Promise<string> {
  const { game, version, config, seed, ticks, assisted, moves } = record;
  const [kinds, indexes, delayed] = packMoves(moves, ([, move]) => JSON.stringify(move));
  const isOrdered = kinds.length <= MAX_KINDS;
  const listed = (isOrdered ? kinds : moves).map(([, move]) => move);
  const waits = ticks > 0 ? delayed.map(([wait]) => wait) : [];
  const head = [game, version, config, seed, ticks, assisted ? 1 : 0, moves.length, listed, waits];
  const line = new TextEncoder().encode(`${JSON.stringify(head)}\n`);

  const { base, digits } = layoutOf(kinds.length);
  const order = isOrdered ? indexes : [];
  const bytes = new Uint8Array(line.length + Math.ceil(order.length / digits));
  bytes.set(line);
  for (let from = 0; from < order.length; from += digits) {
    const some = order.slice(from, from + digits);
    bytes[line.length + from / digits] = some.reduceRight((sum, digit) => sum * base + digit, 0);
  }
  return pack(bytes);
}

/** The fields of the first line, and the bytes after it. */
async function unpackParts(text: string): Promise<[head: unknown[], order: Uint8Array]> {
  const bytes = await unpack(text);
  const end = bytes.indexOf(LINE_FEED);
  const head = end < 0 ? undefined : jsonIn(bytes.subarray(0, end));
  if (!Array.isArray(head) || head.length !== 9) throw altered();
  return [head, bytes.subarray(end + 1)];
}

/** Every move of a record at least once, with no work for each time that it was played. */
export async function moveKindsIn(text: string): Promise<unknown[]> {
  const [head] = await unpackParts(text);
  return readList('Its list of moves', head[7], MAX_MOVES);
}

/** Checks only the packing and its limits. `checkRecord` validates the record itself. */
export async function unpackRecord(text: string): Promise<GameRecord> {
  const [head, order] = await unpackParts(text);
  const [game, version, config, seed, ticks, assisted, count, listed, waited] = head;
  const length = readInteger('Its number of moves', count, 0, MAX_MOVES);
  const kinds = readList('Its list of moves', listed, length);
  const waits = readList('Its list of waits', waited, length);

  const { base, digits } = layoutOf(kinds.length);
  const isOrdered = order.length > 0;
  const needed = isOrdered ? Math.ceil(length / digits) : length;
  if ((isOrdered ? order : kinds).length !== needed) {
    throw new InputError(
      t('It should hold {count} moves, but does not.', { count: String(length) }),
    );
  }
  const kindAt = (index: number): number =>
    Math.floor((order[Math.floor(index / digits)] ?? 0) / base ** (index % digits)) % base;

  const moves = unpackMoves(
    Array.from({ length }, (_, at) => [waits[at] ?? 0, kinds[isOrdered ? kindAt(at) : at]]),
  );
  const flags = assisted === 1 && { assisted: true };
  return { format: 1, game, version, config, seed, moves, ticks, ...flags } as GameRecord;
}
