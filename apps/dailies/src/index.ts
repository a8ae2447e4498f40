export { MEDALS, type Medal } from './daily.ts';
export { dayOfSeed, seedOf, twistName } from './twists.ts';
