// What a puzzle or a duel shows before the first move. lazy.ts fetches it alone.
export { goalOf, levelOf, titleOf } from './modes/titles.ts';
export { DuelScores, Goal } from './panels/mode-scores.tsx';
