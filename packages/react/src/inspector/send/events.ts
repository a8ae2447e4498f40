import { InputError, type GameEvent } from '@games/core';
import {
  mismatch,
  presentOf,
  quote,
  readObject,
  readText,
  type GameSnapshot,
} from '@games/core/kit';
import { transition, type AnyEventObject, type AnyMachineSnapshot } from 'xstate';
import { assist } from '../../runtime/game-events.ts';
import { chartOf, statesIn } from '../chart/chart.ts';
import type { InspectedGame } from '../inspected-game.ts';
import { isIgnored, onMacrostep, stateOf } from '../macrostep.ts';

/** XState's own events, which end a delay or stop the actor, must not be sent from outside. */
const eventTypesOf = ({ machine }: InspectedGame): string[] =>
  (machine.events as string[]).filter((type) => !type.startsWith('xstate.'));

/** One of each event that carries more than a type. */
const examplesOf = ({ actor, examples }: InspectedGame): AnyEventObject[] => [
  ...examples,
  { type: 'seek', moves: 0 },
  { type: 'load', record: actor.getSnapshot().context.record },
  { type: 'move', move: null },
];

/** The events that a machine accepts now. */
interface AcceptedEvents {
  /** Those that are only a type. */
  plain: AnyEventObject[];
  /** Those that carry more, each filled in as an example. */
  drafts: AnyEventObject[];
  moves: unknown[];
}

export function acceptedEvents(game: InspectedGame, snapshot: GameSnapshot): AcceptedEvents {
  const { state, before } = snapshot.context;
  const can = (event: AnyEventObject): boolean => snapshot.can(event as GameEvent);
  const examples = examplesOf(game);
  const withFields = examples.map(({ type }) => type);

  // A machine may hold moves for later while the rules allow none.
  const legal = game.rules.moves(state);
  const moves = legal.length > 0 ? legal : game.rules.moves(before);
  return {
    plain: eventTypesOf(game)
      .filter((type) => !withFields.includes(type))
      .map((type) => ({ type }))
      .filter(can),
    // A seek and a load are always accepted, and `can` would replay the game to find that out.
    drafts: examples.filter((event) =>
      game.examples.includes(event) ? can(event) : event.type !== 'move',
    ),
    moves: moves.length > 0 && can({ type: 'move', move: moves[0] }) ? moves : [],
  };
}

/** In characters. */
const MAX_EVENT_LENGTH = 2_000_000;

/** Throws `InputError` for a text that is not one of the machine's events. */
export function parseEvent(game: InspectedGame, text: string): AnyEventObject {
  if (text.length > MAX_EVENT_LENGTH) {
    throw new InputError(
      `The event has ${text.length} characters. The limit is ${MAX_EVENT_LENGTH}.`,
    );
  }
  const event = parseJson(text);
  if (typeof event !== 'object' || event === null || Array.isArray(event)) {
    throw mismatch('An event', 'an object such as {"type": "undo"}', event);
  }
  const type = readText('type', Reflect.get(event, 'type'));
  const types = eventTypesOf(game);
  if (!types.includes(type)) {
    throw new InputError(`This machine has no event ${quote(type)}. It has ${types.join(', ')}.`);
  }
  const needed = Object.keys(examplesOf(game).find((example) => example.type === type) ?? { type });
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
export function sendEvent(game: InspectedGame, event: AnyEventObject): void {
  const { actor, machine } = game;
  // Mark it first: the event may end the game and enter its score. A replaced game stays unmarked.
  if (event.type !== 'restart' && event.type !== 'load') {
    const snapshot = actor.getSnapshot();
    const [next] = transition(machine, snapshot as unknown as AnyMachineSnapshot, event) as [
      GameSnapshot,
      unknown,
    ];
    if (next.context.record !== snapshot.context.record) assist(actor);
  }

  let failure: string | undefined;
  const unsubscribe = onMacrostep(actor, (step) => {
    unsubscribe();
    failure = isIgnored(step) ? whyIgnored(game, event.type) : step.rejection;
    if (failure === undefined) assist(actor);
  });
  actor.send((event.type === 'load' ? loadEvent(game, event.record) : event) as GameEvent);
  unsubscribe();
  if (failure !== undefined) throw new InputError(failure);
}

function whyIgnored({ actor, machine }: InspectedGame, type: string): string {
  const snapshot = actor.getSnapshot();
  const root = chartOf(machine.root, {});
  const guards = [...statesIn(root).filter(({ path }) => snapshot.matches(path)), root]
    .flatMap(({ transitions }) => transitions)
    .flatMap(({ trigger, guard }) => (trigger === type && guard ? `[${guard}]` : []));
  const cause =
    guards.length > 0 ? `No guard held: ${guards.join(', ')}.` : 'It has no transition there.';
  return `The machine ignored that in ${stateOf(snapshot)}. ${cause}`;
}

/** The record is marked here, since its score is entered as it loads. Undo brings back the old game. */
function loadEvent({ actor }: InspectedGame, loaded: unknown): AnyEventObject {
  const { context } = actor.getSnapshot();
  const { record, undone } = presentOf(context);
  const isObject = typeof loaded === 'object' && loaded !== null && !Array.isArray(loaded);
  return {
    type: 'load',
    record: isObject ? { ...loaded, assisted: true } : loaded,
    abandoned: { record, undone },
  };
}
