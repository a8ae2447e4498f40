import type { GameEffect } from '@games/core';
import { preview } from '../format.ts';
import {
  actionNames,
  isIgnored,
  stateOf,
  targetsOf,
  transitionsOf,
  type Macrostep,
} from '../macrostep.ts';

const MAX_EFFECTS = 24;

/** One line of the log. It holds only short texts, so it keeps no old game in memory. */
export interface LogEntry {
  id: number;
  /** The event's type. A delay reads `after slide`. */
  name: string;
  /** The event's other fields. */
  payload: string;
  /** How many events are grouped in it. */
  count: number;
  outcome: 'taken' | 'ignored' | 'rejected';
  rejection: string | undefined;
  /** The state that it came in, and each that it led to. */
  route: string[];
  actions: string[];
  effects: string[];
  moreEffects: number;
  diff: Diff;
}

/** Events that follow each other and are shown as one. It holds the first and the latest. */
export interface EventGroup {
  id: number;
  first: Macrostep;
  last: Macrostep;
  count: number;
  effects: GameEffect[];
  moreEffects: number;
}

export const isIdleTick = (step: Macrostep): boolean =>
  step.event.type === 'tick' && targetsOf(step).length === 0;

/** Ticks are grouped while they change no state, and so are the seeks of one drag. */
export function belongsTo({ last }: EventGroup, step: Macrostep): boolean {
  const isRepeat = step.event.type === last.event.type && outcomeOf(step) === outcomeOf(last);
  return isRepeat && (step.event.type === 'seek' || (isIdleTick(last) && isIdleTick(step)));
}

export const startGroup = (id: number, step: Macrostep): EventGroup =>
  addToGroup({ id, first: step, last: step, count: 0, effects: [], moreEffects: 0 }, step);

export function addToGroup(group: EventGroup, step: Macrostep): EventGroup {
  const fresh = effectsOf(step);
  const effects = group.effects.concat(fresh.slice(0, MAX_EFFECTS - group.effects.length));
  const moreEffects = group.moreEffects + group.effects.length + fresh.length - effects.length;
  return { ...group, last: step, count: group.count + 1, effects, moreEffects };
}

export function entryOf({ id, first, last, count, effects, moreEffects }: EventGroup): LogEntry {
  const { type, ...fields } = last.event;
  const values: unknown[] = Object.values(fields);
  const route = [
    stateOf(first.before),
    ...last.microsteps.filter(hasTarget).map(({ snapshot }) => stateOf(snapshot)),
  ];
  return {
    id,
    name: type.replace(/^xstate\.after\.([^.]+).*/, 'after $1').slice(0, 80),
    payload: values.length === 0 ? '' : preview(type === 'move' ? fields.move : fields),
    count,
    outcome: outcomeOf(last),
    rejection: last.rejection,
    route,
    actions: transitionsOf(last).flatMap(({ actions }) => actionNames(actions)),
    effects: effects.map(({ type: kind, ...rest }) => `${kind} ${preview(rest)}`),
    moreEffects,
    diff: diffContexts(first.before.context, last.after.context),
  };
}

const hasTarget = ({ transitions }: Macrostep['microsteps'][number]): boolean =>
  transitions.some(({ target }) => target !== undefined);

function outcomeOf(step: Macrostep): LogEntry['outcome'] {
  if (step.rejection !== undefined) return 'rejected';
  return isIgnored(step) ? 'ignored' : 'taken';
}

/** The effects that it caused, or else those that it went on to show. */
function effectsOf({ before, after, microsteps }: Macrostep): GameEffect[] {
  // A `readOnly` inspector shows any machine.
  if (!('shown' in Object(after.context))) return [];
  // A tick that plays a held move has two lists, so each microstep is read.
  const lists = new Set(microsteps.map(({ snapshot }) => snapshot.context.effects));
  lists.delete(before.context.effects);
  const { effects, shown } = after.context;
  return (
    lists.size > 0 ? [...lists].flat() : effects.slice(before.context.shown, shown)
  ) as GameEffect[];
}

interface Change {
  /** Such as `state.cells[3]`. */
  path: string;
  /** Left out for a value that was added. */
  from?: string;
  /** Left out for a value that was removed. */
  to?: string;
}

interface Diff {
  changes: Change[];
  /** The fields that changed in more places than are listed. */
  cutShort: string[];
}

const MAX_CHANGES_PER_FIELD = 24;
const VALUE_LENGTH = 80;

/** The log lists the effects separately, and the other two only repeat earlier values of `state`. */
const OMITTED = ['effects', 'before', 'checkpoints'];

export function diffContexts(before: object, after: object): Diff {
  const diff: Diff = { changes: [], cutShort: [] };
  for (const field of Object.keys(after).filter((key) => !OMITTED.includes(key))) {
    let count = 0;
    for (const change of changesIn(field, Reflect.get(before, field), Reflect.get(after, field))) {
      if (++count > MAX_CHANGES_PER_FIELD) {
        diff.cutShort.push(field);
        break;
      }
      diff.changes.push(change);
    }
  }
  return diff;
}

const isObject = (value: unknown): value is object => typeof value === 'object' && value !== null;

/** A context is never mutated, so identical objects need no comparing. */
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
      ...(from !== undefined && { from: preview(from, VALUE_LENGTH) }),
      ...(to !== undefined && { to: preview(to, VALUE_LENGTH) }),
    };
  }
}
