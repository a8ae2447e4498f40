export { gamesInPlay, ownGames, type GameInPlay, type OwnGame } from './games-in-play.ts';
export { addMedal, countMedals } from './medals.ts';
export { mergeStored, type Merged } from './merge.ts';
export { isStoredUnder } from './parse-key.ts';
export { savedRecords } from './saves.ts';
export { keepOldSaves, onStorageFull, readValue, writeValue, type Key } from './versioned.ts';
export { getItem, listKeys, removeItem, setItem } from './web-storage.ts';
