export {
  isDaily,
  loadDaily,
  medalFor,
  MEDALS,
  outcomeOf,
  type Daily,
  type Medal,
} from './daily.ts';
export { bestOf, dayOfSeed, hasTwists, seedOf, twistName } from './twists.ts';
