// The medals that the player has won in all the games under one `storageKey`.
import type { GameRecord } from '@games/core';
import { readInteger, readList, readObject, readText } from '@games/core/kit';
import { phrase } from '../i18n/translate.ts';
import { ALL_GAMES } from './assistance.ts';
import { kindKey, type StoredKind } from './keys.ts';
import { storedValue, type Notify, type StoredValue } from './stored-value.ts';

interface Medals {
  /** `GAME:SEED` for each board that has won a medal, of any metal. */
  boards: string[];
  /** The count, which includes medals brought from another device without their boards. */
  total: [number];
}

/** No look costs as many, so the list need not grow for ever. */
const MOST_MEDALS = 1000;

export const MEDALS: StoredKind<Medals> = {
  id: 'medals',
  name: phrase('list of medals'),
  initial: { boards: [], total: [0] },
  // Counts are never added up, so medals that go back and forth between devices count once.
  merge: { boards: 'union', total: 'max' },
  parse(data) {
    const fields = readObject('medals', data, ['format', 'boards', 'total']);
    const boards = readList('boards', fields.boards, Infinity).map((id) => readText('boards', id));
    const [total] = readList('total', fields.total, 1);
    const count = readInteger('total', total, 0, Number.MAX_SAFE_INTEGER);
    return { boards, total: [Math.max(count, boards.length)] };
  },
};

const ignore: Notify = () => undefined;

const medalsIn = (storageKey: string, notify: Notify): StoredValue<Medals> =>
  storedValue(kindKey(storageKey, ALL_GAMES, MEDALS), notify);

/** Each is called when this tab has added a medal. */
export const medalListeners = new Set<() => void>();

/** How many medals count towards the games' looks. */
export const countMedals = (storageKey: string): number =>
  medalsIn(storageKey, ignore).read()?.total[0] ?? 0;

type Board = Pick<GameRecord, 'game' | 'seed'>;

const nameOf = ({ game, seed }: Board): string => `${game}:${seed}`;

export const hasMedal = (storageKey: string, board: Board): boolean =>
  medalsIn(storageKey, ignore).read()?.boards.includes(nameOf(board)) ?? false;

/** Counts a medal towards the games' looks, unless it had help or its game and seed have won one. */
export function addMedal(
  storageKey: string,
  record: Board & Pick<GameRecord, 'assisted'>,
  notify = ignore,
): void {
  const stored = medalsIn(storageKey, notify);
  const { boards, total } = stored.read() ?? MEDALS.initial;
  const board = nameOf(record);
  if (record.assisted || boards.includes(board) || total[0] >= MOST_MEDALS) return;
  stored.write({ boards: [...boards, board], total: [total[0] + 1] });
  for (const listener of medalListeners) listener();
}
