// The format of a saved game. docs/storage.md describes it.
import {
  InputError,
  type GameContext,
  type GameInput,
  type GameRecord,
  type Rules,
  type Status,
} from '@games/core';
import {
  checkVersion,
  getShortcut,
  packMoves,
  presentOf,
  readInteger,
  readList,
  readObject,
  readText,
  setShortcut,
  shelve,
  unpackMoves,
  type ShelvedGame,
} from '@games/core/kit';

export interface Save {
  savedAt: number;
  /** The score and status for a list of games, which has no rules to replay them with. */
  standing?: { score?: number; status?: Status; canPlayOn?: boolean } | null;
  /** Only its packing, its version and its seed have been checked. */
  record: GameRecord;
  /** What resumes the game. The machine checks it. */
  input: GameInput;
}

export function packSave(rules: Rules, context: GameContext): object {
  const game = presentOf(context);
  const status = rules.status(game.state);
  return {
    savedAt: Date.now(),
    standing: {
      score: rules.score(game.state),
      status,
      canPlayOn: status === 'playing' ? undefined : rules.moves(game.state).length > 0,
    },
    game: packGame(shelve(game)),
    abandoned: game.abandoned && packGame(game.abandoned),
  };
}

/** @param latestVersion A game played by later rules than these throws `NewerFormatError`. */
export function readSave(data: unknown, latestVersion: number): Save {
  const fields = readObject('save', data, ['format', 'savedAt', 'standing', 'game', 'abandoned']);
  const game = unpackGame(fields.game, latestVersion);
  readText('record.seed', game.record.seed);
  return {
    savedAt: readInteger('save.savedAt', fields.savedAt, 0, Number.MAX_SAFE_INTEGER),
    standing: fields.standing as Save['standing'],
    record: game.record,
    input: {
      ...game,
      abandoned: fields.abandoned ? unpackGame(fields.abandoned, latestVersion) : null,
    },
  };
}

function packGame(game: ShelvedGame): object {
  const { record, undone, isEndUnassisted } = game;
  const packed = {
    record: { ...record, moves: packPages(record.moves) },
    undone: packPages(undone.map((move) => [0, move])),
    ...(isEndUnassisted && { isEndUnassisted }),
  };
  const shortcut = getShortcut(game);
  return { ...packed, ...(shortcut && { shortcut, check: checkOf({ ...packed, shortcut }) }) };
}

/** FNV-1a, since every save and load pays for it. `hash` is that of the text before. */
export function hashOf(text: string, hash = 0x811c9dc5): number {
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x1000193);
  return hash >>> 0;
}

/** Shows that a shortcut was stored with this record, and that neither has changed since. */
const checkOf = ({ record, undone, shortcut }: Record<string, unknown>): number =>
  hashOf(JSON.stringify([record, undone, shortcut]));

const GAME_FIELDS = ['record', 'undone', 'isEndUnassisted', 'shortcut', 'check'] as const;

function unpackGame(input: unknown, latestVersion: number): ShelvedGame {
  const fields = readObject('save.game', input, GAME_FIELDS);
  const record = fields.record as GameRecord;
  checkVersion('record', record, 'format', 1);
  checkVersion('record', record, 'version', latestVersion);
  const game = {
    record: { ...record, moves: unpackPages(record.moves) },
    undone: unpackPages(fields.undone).map(([, move]) => move),
    isEndUnassisted: fields.isEndUnassisted === true,
  };
  // Without a shortcut the game is replayed, which checks every move.
  if (fields.shortcut && fields.check === checkOf(fields)) {
    setShortcut(game, fields.shortcut as Parameters<typeof setShortcut>[1]);
  }
  return game;
}

type Moves = GameRecord['moves'];

/** Up to 256 moves. Each character of `order` is an index into `kinds`. */
interface Page {
  kinds: [wait: number, move: unknown][];
  order: string;
}

const PAGE_LENGTH = 256;
const MAX_PAGES = 4000;
/** The character `0`. */
const FIRST_CODE = 48;

// A record's entry is created when its move is played, so a page's last entry identifies the page.
const fullPages = new WeakMap<object, Page>();

/** Full pages are cached, so a long game saves as fast as a short one. */
export function packPages(moves: Readonly<Moves>): Page[] {
  const pages: Page[] = [];
  for (let from = 0; from < moves.length; from += PAGE_LENGTH) {
    const last = moves[from + PAGE_LENGTH - 1];
    const page =
      (last && fullPages.get(last)) ??
      packPage(moves.slice(from, from + PAGE_LENGTH), moves[from - 1]?.[0]);
    if (last) fullPages.set(last, page);
    pages.push(page);
  }
  return pages;
}

function packPage(moves: Moves, startTick?: number): Page {
  // Moves are compared by identity, which spares a `JSON.stringify` of each at every save.
  const [kinds, order] = packMoves(
    moves,
    ([wait, move]) => `${wait}:${moves.findIndex(([, other]) => other === move)}`,
    startTick,
  );
  return { kinds, order: String.fromCharCode(...order.map((index) => FIRST_CODE + index)) };
}

/** Checks only the packing. `parseRecord` validates the ticks and moves. */
export function unpackPages(input: unknown): Moves {
  const delayed: unknown[][] = [];
  for (const page of readList('moves', input, MAX_PAGES)) {
    const fields = readObject('A page of moves', page, ['kinds', 'order']);
    const kinds = readList('kinds', fields.kinds, PAGE_LENGTH);
    const order = readText('order', fields.order, PAGE_LENGTH);
    for (let at = 0; at < order.length; at++) {
      const kind = kinds[order.charCodeAt(at) - FIRST_CODE];
      if (!Array.isArray(kind)) throw new InputError(`Move ${delayed.length + 1} is unreadable.`);
      delayed.push(kind);
    }
  }
  return unpackMoves(delayed);
}
