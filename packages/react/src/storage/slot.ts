import { checkVersion, NewerFormatError } from '@games/core/kit';
import type { Translate } from '../i18n/translate.ts';
import { combineCleanups, listen } from '../listeners.ts';
import type { Notify } from './notices.ts';

const FORMAT = 1;

interface SlotOptions<Value> {
  key: string;
  /** What the player knows the contents as: a phrase such as "saved game". */
  name: string;
  /** Throws to refuse what is stored. */
  parse: (data: unknown) => Value;
  notify: Notify;
}

/**
 * One versioned JSON value in localStorage. It never destroys what it could not read: a damaged
 * value is copied aside before the next write, and one from a newer release is not written over.
 */
export class Slot<Value> {
  readonly #key: string;
  readonly #name: string;
  readonly #parse: (data: unknown) => Value;
  readonly #notify: Notify;
  /** The text last read or written, and what was wrong with it. */
  #text: string | null = null;
  #fault: 'damaged' | 'newer' | undefined;
  #value: Value | undefined;

  constructor({ key, name, parse, notify }: SlotOptions<Value>) {
    this.#key = key;
    this.#name = name;
    this.#parse = parse;
    this.#notify = notify;
  }

  /** Whether the stored value is another than this slot last read or wrote. */
  get isStale(): boolean {
    return this.#get() !== this.#text;
  }

  get isDamaged(): boolean {
    return this.#fault === 'damaged';
  }

  /** The stored value, if it is sound and this slot did not write it. */
  get found(): Value | undefined {
    if (this.isStale) this.read(() => undefined);
    return this.#fault ? undefined : this.#value;
  }

  /** Changes nothing in storage, so it is safe while rendering. `open` too may throw to refuse. */
  read<T>(open: (value: Value) => T): T | undefined {
    this.#text = this.#get();
    this.#fault = undefined;
    this.#value = undefined;
    if (this.#text === null) return undefined;
    try {
      const data: unknown = JSON.parse(this.#text);
      checkVersion('save', data, 'format', FORMAT);
      this.#value = this.#parse(data);
      return open(this.#value);
    } catch (error) {
      this.#fault = error instanceof NewerFormatError ? 'newer' : 'damaged';
      this.#notify((t) => this.#explain(t, error));
      return undefined;
    }
  }

  write(data: object): void {
    if (this.isStale) this.read(() => undefined);
    if (this.#fault === 'newer') return;
    try {
      if (this.#fault === 'damaged' && this.#text !== null) {
        writeText(`damaged:${Date.now()}:${this.#key}`, this.#text);
        this.#fault = undefined;
      }
      const text = JSON.stringify({ format: FORMAT, ...data });
      writeText(this.#key, text);
      this.#text = text;
      this.#value = undefined;
    } catch {
      this.#notify((t) =>
        t(
          'This browser’s storage is full or switched off, so your game and scores are not being saved. You can still play.',
        ),
      );
    }
  }

  copyTo(other: Slot<Value>): void {
    if (this.#text !== null && !this.#fault) other.write(JSON.parse(this.#text) as object);
  }

  /** Removes the value, unless it is one that this slot has not seen or could not read. */
  remove(): void {
    if (this.#text !== null && !this.isStale && !this.#fault) localStorage.removeItem(this.#key);
  }

  #get(): string | null {
    try {
      return localStorage.getItem(this.#key);
    } catch {
      // Blocked storage is reported by the write that follows.
      return null;
    }
  }

  #explain(t: Translate, error: unknown): string {
    const thing = t(this.#name);
    if (error instanceof NewerFormatError) {
      return t(
        'Your {thing} is from a newer release, so it is left untouched and not updated. Reload to get that release.',
        { thing },
      );
    }
    const cause =
      error instanceof SyntaxError ? t('it is not valid JSON.') : (error as Error).message;
    return t(
      'Your {thing} is damaged, so it is kept aside and a new one has started. The cause: {cause}',
      { thing, cause },
    );
  }
}

const makers = new Set<() => boolean>();

/**
 * Has `makeRoom` called when a game finds storage full. It frees some and gives true, or gives false
 * if it has nothing left to free. That holds until the function that this gives is called.
 */
export function onStorageFull(makeRoom: () => boolean): () => void {
  makers.add(makeRoom);
  return () => makers.delete(makeRoom);
}

/** Throws if there is no room, and none can be made. */
function writeText(key: string, text: string): void {
  for (;;) {
    try {
      localStorage.setItem(key, text);
      return;
    } catch (error) {
      if (![...makers].some((makeRoom) => makeRoom())) throw error;
    }
  }
}

/**
 * Calls `catchUp` when another tab may have written to storage. A hidden tab waits until it is
 * seen again, so that it does no work for each move made elsewhere.
 */
export function watchOtherTabs(catchUp: () => void): () => void {
  const onChange = (): void => {
    if (!document.hidden) catchUp();
  };
  return combineCleanups(
    listen(window, { storage: onChange }),
    listen(document, { visibilitychange: onChange }),
  );
}
