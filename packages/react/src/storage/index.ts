export { onStorageFull } from './slot.ts';
export { gamesInPlay, type GameInPlay } from './games-in-play.ts';
export { mergeStored, type Merged } from './merge.ts';
