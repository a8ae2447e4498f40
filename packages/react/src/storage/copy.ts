// What a game keeps in an app's own `storage`: one item, of which the game has a copy in memory.
import { checkVersion, mismatch, readObject, readText } from '@games/core/kit';
import { shallow } from 'zustand/vanilla/shallow';
import { backupPath } from './keys.ts';
import { mergeStored } from './merge.ts';
import { readValue, serialize } from './versioned.ts';
import { copies, COPY_PREFIX, type Texts } from './web-storage.ts';

/** The texts that localStorage would hold, by their keys without the `storageKey`. */
export type Values = Record<string, string>;

export interface Item {
  /** Names the copy that wrote it. */
  writer?: unknown;
  values: Values;
}

/** Throws for an item that is damaged, or from a newer release. */
export function parseItem(text: string | null): Item {
  if (text === null) return { values: {} };
  const data: unknown = JSON.parse(text);
  checkVersion('item', data, 'format', 1);
  const { writer, values } = readObject('item', data, ['format', 'writer', 'values']);
  if (Object(values) !== values) throw mismatch('item.values', 'an object', values);
  for (const value of Object.values(values as object)) readText('A stored value', value);
  return { writer, values: values as Values };
}

/** As in Web Storage, the texts are the object's only own properties. */
function inMemory(onChange?: () => void): Texts & Values {
  const texts = Object.create({
    getItem: (path: string) => texts[path] ?? null,
    setItem(path: string, text: string) {
      texts[path] = text;
      onChange?.();
    },
    removeItem(path: string) {
      Reflect.deleteProperty(texts, path);
      onChange?.();
    },
  }) as Texts & Values;
  return texts;
}

let count = 0;

/** Stands in for Web Storage under a `storageKey` of its own, which no other game can reach. */
export class Copy {
  readonly storageKey = `${COPY_PREFIX}${++count}`;
  readonly writer = Math.random().toString(36).slice(2);
  readonly #texts: Texts & Values;

  constructor(onChange: () => void) {
    this.#texts = inMemory(onChange);
    copies.set(this.storageKey, { localStorage: this.#texts, sessionStorage: inMemory() });
  }

  values(): Values {
    const entries = Object.entries(this.#texts as Values);
    return Object.fromEntries(
      entries.map(([path, text]) => [path.replace(`${this.storageKey}:`, ''), text]),
    );
  }

  differsFrom(values: Values): boolean {
    return !shallow(this.values(), values);
  }

  /** The item that holds `values`. */
  serialize(values: Values): string {
    return serialize({ writer: this.writer, values });
  }

  /** Takes in what was stored since `base`. A value that has changed here too merges as in an import. */
  merge(base: Values, theirs: Values): void {
    const ours = this.values();
    for (const name of Object.keys({ ...base, ...theirs })) {
      const [path, text] = [this.#pathOf(name), theirs[name]];
      if (text === base[name]) continue;
      if (ours[name] === base[name]) {
        if (text === undefined) this.#texts.removeItem(path);
        else this.#texts.setItem(path, text);
      } else if (text !== undefined && text !== ours[name]) {
        const { value } = readValue({ path, parse: (data) => data }, text);
        mergeStored(this.storageKey, { [name]: value });
      }
    }
  }

  keepAside(damaged: string): void {
    this.#texts.setItem(backupPath(`${this.storageKey}:item`), damaged);
  }

  close(): void {
    copies.delete(this.storageKey);
  }

  #pathOf(name: string): string {
    return name.replace(/^(damaged:\d+:)?/, `$&${this.storageKey}:`);
  }
}
