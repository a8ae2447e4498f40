export { field } from './field.ts';
export { exactMachine, machine, type ExactActor } from './machine.ts';
export { starsOf, termsOf, tracksOf } from './modes.ts';
export { durations } from './powers.ts';
export { rules } from './rules.ts';
export { sight } from './sight.ts';
export { placeOn, type Place, type Track } from './track.ts';
export { levels, type Level } from './versions.ts';
export type { Bubble, Colour, Config, Effect, Mode, Move, Point, Power, State } from './types.ts';
