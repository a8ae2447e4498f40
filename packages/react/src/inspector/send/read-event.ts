import { InputError } from '@games/core';
import { mismatch, quote, readObject, readText } from '@games/core/kit';
import type { AnyEventObject } from 'xstate';
import type { Subject } from '../../runtime/attached-game.ts';
import { eventTypesOf, examplesOf } from './offers.ts';

/** In characters. */
const LONGEST_EVENT = 2_000_000;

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
