import { brief } from './brief.ts';

interface Change {
  /** Such as `state.cells[3]`. */
  path: string;
  /** Left out for a value that was added. */
  from?: string;
  /** Left out for a value that was removed. */
  to?: string;
}

export interface Diff {
  changes: Change[];
  /** The fields that changed in more places than are listed. */
  cutShort: string[];
}

const MOST_A_FIELD = 24;
const VALUE_LENGTH = 80;

/** The log lists the effects apart, and the other two only repeat earlier values of `state`. */
const LEFT_OUT = ['effects', 'before', 'checkpoints'];

export function diffContexts(before: object, after: object): Diff {
  const diff: Diff = { changes: [], cutShort: [] };
  for (const field of Object.keys(after).filter((key) => !LEFT_OUT.includes(key))) {
    let count = 0;
    for (const change of changesIn(field, Reflect.get(before, field), Reflect.get(after, field))) {
      if (++count > MOST_A_FIELD) {
        diff.cutShort.push(field);
        break;
      }
      diff.changes.push(change);
    }
  }
  return diff;
}

const isObject = (value: unknown): value is object => typeof value === 'object' && value !== null;

/** A context is never mutated, so what is the same object is the same throughout. */
function* changesIn(path: string, from: unknown, to: unknown): Generator<Change> {
  if (Object.is(from, to)) return;
  if (Array.isArray(from) && Array.isArray(to)) {
    for (let index = 0; index < Math.max(from.length, to.length); index++) {
      if (from[index] !== to[index]) yield* changesIn(`${path}[${index}]`, from[index], to[index]);
    }
  } else if (isObject(from) && isObject(to)) {
    for (const key of Object.keys({ ...from, ...to })) {
      yield* changesIn(`${path}.${key}`, Reflect.get(from, key), Reflect.get(to, key));
    }
  } else {
    yield {
      path,
      ...(from !== undefined && { from: brief(from, VALUE_LENGTH) }),
      ...(to !== undefined && { to: brief(to, VALUE_LENGTH) }),
    };
  }
}
