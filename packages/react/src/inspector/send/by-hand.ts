import { InputError, type GameEvent } from '@games/core';
import { presentOf, type GameSnapshot } from '@games/core/kit';
import { transition, type AnyEventObject, type AnyMachineSnapshot } from 'xstate';
import type { Subject } from '../../runtime/attached-game.ts';
import { assist } from '../../runtime/game-events.ts';
import { chartOf, statesIn } from '../chart/chart.ts';
import { transitionsOf, watchMacrosteps } from '../macrostep.ts';
import { stateOf } from '../names.ts';

/**
 * Sends an event, and marks the game that it changes as assisted. Throws `InputError` if the
 * machine rejects or ignores it, which leaves the game as it was.
 */
export function sendByHand(subject: Subject, event: AnyEventObject): void {
  const { actor, machine } = subject;
  // The event itself may end the game and enter its score. A game that is left stays unmarked.
  if (event.type !== 'restart' && event.type !== 'load') {
    const snapshot = actor.getSnapshot();
    const [next] = transition(machine, snapshot as unknown as AnyMachineSnapshot, event) as [
      GameSnapshot,
      unknown,
    ];
    if (next.context.record !== snapshot.context.record) assist(actor);
  }

  let failure: string | undefined;
  const stopWatching = watchMacrosteps(actor, (step) => {
    stopWatching();
    const isIgnored = transitionsOf(step).length === 0;
    failure = isIgnored ? whyIgnored(subject, event.type) : step.rejection;
    if (failure === undefined) assist(actor);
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
