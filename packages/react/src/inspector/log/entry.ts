import type { GameEffect } from '@games/core';
import { targetsOf, transitionsOf, type Macrostep } from '../macrostep.ts';
import { namesOf, stateOf } from '../names.ts';
import { brief } from './brief.ts';
import { diffContexts, type Diff } from './diff.ts';

const MOST_EFFECTS = 24;

/** One line of the log. It holds only short texts, so it keeps no old game in memory. */
export interface Entry {
  id: number;
  /** The event's type. A delay reads `after slide`. */
  name: string;
  /** The event's other fields. */
  payload: string;
  /** How many events are folded into it. */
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
export interface Fold {
  id: number;
  first: Macrostep;
  last: Macrostep;
  count: number;
  effects: GameEffect[];
  moreEffects: number;
}

export const isIdleTick = (step: Macrostep): boolean =>
  step.event.type === 'tick' && targetsOf(step).length === 0;

/** Ticks fold while they change no state, and so do the seeks of one drag. */
export function joins({ last }: Fold, step: Macrostep): boolean {
  const isRepeat = step.event.type === last.event.type && outcomeOf(step) === outcomeOf(last);
  return isRepeat && (step.event.type === 'seek' || (isIdleTick(last) && isIdleTick(step)));
}

export const openFold = (id: number, step: Macrostep): Fold =>
  extend({ id, first: step, last: step, count: 0, effects: [], moreEffects: 0 }, step);

export function extend(fold: Fold, step: Macrostep): Fold {
  const fresh = effectsOf(step);
  const effects = fold.effects.concat(fresh.slice(0, MOST_EFFECTS - fold.effects.length));
  const moreEffects = fold.moreEffects + fold.effects.length + fresh.length - effects.length;
  return { ...fold, last: step, count: fold.count + 1, effects, moreEffects };
}

export function entryOf({ id, first, last, count, effects, moreEffects }: Fold): Entry {
  const { type, ...fields } = last.event;
  const values: unknown[] = Object.values(fields);
  const route = [
    stateOf(first.before),
    ...last.microsteps.filter(hasTarget).map(({ snapshot }) => stateOf(snapshot)),
  ];
  return {
    id,
    name: type.replace(/^xstate\.after\.([^.]+).*/, 'after $1').slice(0, 80),
    payload: values.length === 0 ? '' : brief(type === 'move' ? fields.move : fields),
    count,
    outcome: outcomeOf(last),
    rejection: last.rejection,
    route,
    actions: transitionsOf(last).flatMap(({ actions }) => namesOf(actions)),
    effects: effects.map(({ type: kind, ...rest }) => `${kind} ${brief(rest)}`),
    moreEffects,
    diff: diffContexts(first.before.context, last.after.context),
  };
}

const hasTarget = ({ transitions }: Macrostep['microsteps'][number]): boolean =>
  transitions.some(({ target }) => target !== undefined);

function outcomeOf(step: Macrostep): Entry['outcome'] {
  if (step.rejection !== undefined) return 'rejected';
  return transitionsOf(step).length > 0 ? 'taken' : 'ignored';
}

/** The effects that it caused, or else those that it went on to show. */
function effectsOf({ before, after, microsteps }: Macrostep): GameEffect[] {
  // A tick that plays a held move has two lists, so each microstep is read.
  const lists = new Set(microsteps.map(({ snapshot }) => snapshot.context.effects));
  lists.delete(before.context.effects);
  const { effects, shown } = after.context;
  return (
    lists.size > 0 ? [...lists].flat() : effects.slice(before.context.shown, shown)
  ) as GameEffect[];
}
