import { InputError, type GameEvent } from '@games/core';
import {
  presentOf,
  mismatch,
  quote,
  readObject,
  readText,
  type GameSnapshot,
} from '@games/core/kit';
import { transition, type AnyEventObject, type AnyMachineSnapshot } from 'xstate';
import { chartOf, statesIn } from '../chart/chart.ts';
import { transitionsOf, watchMacrosteps } from '../macrostep.ts';
import { stateOf } from '../state-path.ts';
import type { Subject } from '../../shared/playback/subject.ts';

/** In characters. */
const LONGEST_EVENT = 2_000_000;

/** XState's own events, which end a delay or stop the actor, are not the sender's to forge. */
export const eventTypesOf = ({ machine }: Subject): string[] =>
  (machine.events as string[]).filter((type) => !type.startsWith('xstate.'));

/** One of each event that carries more than a type. */
export const examplesOf = ({ actor, examples }: Subject): AnyEventObject[] => [
  ...examples,
  { type: 'seek', moves: 0 },
  { type: 'load', record: actor.getSnapshot().context.record },
  { type: 'move', move: null },
];

/** Throws `InputError` for a text that is not one of the machine's events. */
export function readEvent(subject: Subject, text: string): AnyEventObject {
  if (text.length > LONGEST_EVENT) {
    throw new InputError(`The event has ${text.length} characters. The limit is ${LONGEST_EVENT}.`);
  }
  const event = parseJson(text);
  if (typeof event !== 'object' || event === null || Array.isArray(event)) {
    throw mismatch('An event', 'an object such as {"type": "undo"}', event);
  }
  const type = readText('type', Reflect.get(event, 'type'));
  const types = eventTypesOf(subject);
  if (!types.includes(type)) {
    throw new InputError(`This machine has no event ${quote(type)}. It has ${types.join(', ')}.`);
  }
  const needed = Object.keys(
    examplesOf(subject).find((example) => example.type === type) ?? { type },
  );
  const fields = readObject(
    type,
    event,
    type === 'restart' ? [...needed, 'seed', 'config'] : needed,
  );
  const missing = needed.find((name) => fields[name] === undefined);
  if (missing) throw new InputError(`A ${quote(type)} event needs the field ${quote(missing)}.`);
  return { ...fields, type };
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text.trim());
  } catch (error) {
    throw new InputError(`That is not JSON. ${(error as Error).message}`);
  }
}

/**
 * Sends an event, and marks the game that it changes as assisted. Throws `InputError` if the
 * machine rejects or ignores it, which leaves the game as it was.
 */
export function sendByHand(subject: Subject, event: AnyEventObject): void {
  const { actor, machine } = subject;
  const assist = (): void => {
    if (!actor.getSnapshot().context.record.assisted) actor.send({ type: 'assist' });
  };
  // The event itself may end the game and enter its score. A game that is left stays unmarked.
  if (event.type !== 'restart' && event.type !== 'load') {
    const snapshot = actor.getSnapshot();
    const [next] = transition(machine, snapshot as unknown as AnyMachineSnapshot, event) as [
      GameSnapshot,
      unknown,
    ];
    if (next.context.record !== snapshot.context.record) assist();
  }

  let failure: string | undefined;
  const stopWatching = watchMacrosteps(actor, (step) => {
    stopWatching();
    const isIgnored = transitionsOf(step).length === 0;
    failure = isIgnored ? whyIgnored(subject, event.type) : step.rejection;
    if (failure === undefined) assist();
  });
  actor.send((event.type === 'load' ? loadOf(subject, event.record) : event) as GameEvent);
  stopWatching();
  if (failure !== undefined) throw new InputError(failure);
}

function whyIgnored({ actor, machine }: Subject, type: string): string {
  const snapshot = actor.getSnapshot();
  const root = chartOf(machine.root, {});
  const guards = [...statesIn(root).filter(({ path }) => snapshot.matches(path)), root]
    .flatMap(({ transitions }) => transitions)
    .flatMap(({ trigger, guard }) => (trigger === type && guard ? `[${guard}]` : []));
  const cause =
    guards.length > 0 ? `No guard held: ${guards.join(', ')}.` : 'It has no transition there.';
  return `The machine ignored that in ${stateOf(snapshot)}. ${cause}`;
}

/** A loaded game's score is entered before another event could mark it. Undo leads back. */
function loadOf({ actor }: Subject, loaded: unknown): AnyEventObject {
  const { context } = actor.getSnapshot();
  const { record, undone } = presentOf(context);
  const isObject = typeof loaded === 'object' && loaded !== null && !Array.isArray(loaded);
  return {
    type: 'load',
    record: isObject ? { ...loaded, assisted: true } : loaded,
    abandoned: { record, undone },
  };
}
