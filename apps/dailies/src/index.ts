export { isDaily, loadDaily, MEDALS, outcomeOf, type Daily, type Medal } from './daily.ts';
export { bestOf, dayOfSeed, hasTwists, seedOf, twistName } from './twists.ts';
