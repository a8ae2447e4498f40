// What it takes to write a game. Programs that only play one need just the main entry.
export { drawGrid, linesOf, readGrid, rectangular } from './grid.ts';
export { mismatch, quote } from './input-error.ts';
export { aboutGame, type About } from './machine/about.ts';
export { topState, type GameActor, type GameSnapshot } from './machine/actor.ts';
export type { ShelvedGame } from './machine/context.ts';
export { clockedControls, paused, turnControls } from './machine/controls.ts';
export { setupGame } from './machine/setup.ts';
export { presentOf } from './machine/travel.ts';
export { Random, type RandomState } from './random.ts';
export { playThrough } from './replay.ts';
export { readChoice, readInteger, readList, readObject, readText } from './read.ts';
export { checkVersion, MAX_MOVES, NewerFormatError, parseRecord } from './record.ts';
