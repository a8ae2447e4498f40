import { Random } from '@games/core/kit';
import * as fakeIndexedDB from 'fake-indexeddb';
import { beforeEach, vi } from 'vitest';

/** A game of seeded random moves, to its end or to that many. */
export function played(rules, { seed = 'test', config = {}, most = Infinity, luck = seed } = {}) {
  const random = Random.fromSeed(luck);
  const parsed = rules.parseConfig(config);
  const record = {
    format: 1,
    game: rules.id,
    version: rules.version,
    config: parsed,
    seed,
    moves: [],
    ticks: 0,
  };
  let state = rules.start(parsed, seed);
  const isOver = () => rules.status(state) !== 'playing' && rules.moves(state).length === 0;
  while (record.moves.length < most && !isOver()) {
    const moves = rules.moves(state);
    if (moves.length > 0) {
      const move = random.pick(moves);
      state = rules.play(state, move).state;
      record.moves.push([record.ticks, move]);
    }
    for (let wait = rules.tick ? 1 + random.below(30) : 0; wait > 0 && !isOver(); wait--) {
      state = rules.tick(state).state;
      record.ticks++;
    }
  }
  return { record, state };
}

/** Another browser: an empty IndexedDB, and an empty localStorage with a `quota`, in characters. */
export function emptyStorage() {
  for (const [name, value] of Object.entries(fakeIndexedDB)) {
    if (name.startsWith('IDB')) vi.stubGlobal(name, value);
  }
  vi.stubGlobal('indexedDB', new fakeIndexedDB.IDBFactory());
  const storage = Object.create({
    quota: Infinity,
    getItem: (key) => (Object.hasOwn(storage, key) ? storage[key] : null),
    removeItem: (key) => Reflect.deleteProperty(storage, key),
    setItem(key, text) {
      const size = Object.entries({ ...storage, [key]: text }).join().length;
      if (size > storage.quota) throw new DOMException('Full', 'QuotaExceededError');
      storage[key] = text;
    },
    /** Leaves that many characters free. */
    fill(free) {
      Object.getPrototypeOf(storage).quota = Object.entries(storage).join().length + free;
    },
  });
  vi.stubGlobal('localStorage', storage);
  return storage;
}

beforeEach(() => {
  emptyStorage();
});
