export { field } from './field.ts';
export { machine } from './machine.ts';
export { levels, starsOf, termsOf, tracksOf, type Level } from './modes.ts';
export { durations } from './powers.ts';
export { rules } from './rules.ts';
export { sight } from './sight.ts';
export { placeOn, type Place, type Track } from './track.ts';
export type { Bubble, Colour, Config, Effect, Mode, Move, Point, Power, State } from './types.ts';
