// How large a puzzle the maker's solver gets through. None has a solution, so it must try them all.
import { Random } from '@games/core/kit';
import { rules, type State } from '@games/emojinos';
import { checkPuzzle } from '@games/emojinos/bot';
import { median } from './report.ts';

const PUZZLES = 3;
const RULES = ['rain', 'sun', 'rainbow', 'honey', 'hop'];
const TILES = ['🌱', '🌧️', '☀️', '🐝', '🐇'];
const SIZES = [
  [4, 3],
  [4, 4],
  [4, 5],
  [5, 4],
  [5, 5],
  [6, 3],
  [6, 4],
  [6, 5],
] as const;

/** A third of the cells hold a tile, and no two tiles of the hand are alike. */
function puzzleOf(side: number, held: number, random: Random): State {
  const cell = (): string => (random.below(3) === 0 ? random.pick(TILES) : '.');
  const row = (): string => Array.from({ length: side }, cell).join(' ');
  const board = Array.from({ length: side }, row).join('\n');
  const puzzle = { rules: RULES, hand: TILES.slice(0, held).join(''), make: '🍇', par: 1 };
  return rules.start(rules.parseConfig({ board, puzzle }), '');
}

function timedCheck(state: State): { isDecided: boolean; seconds: number } {
  const before = process.cpuUsage();
  const steps = checkPuzzle(state);
  let step = steps.next();
  while (!step.done) step = steps.next();
  const seconds = process.cpuUsage(before).user / 1e6;
  return { isDecided: step.value.type !== 'gave-up', seconds };
}

export function solverReach(): void {
  const random = Random.fromSeed('reach');
  console.log(`The solver, on ${PUZZLES} puzzles of each size that have no solution`);
  console.table(
    SIZES.map(([side, held]) => {
      const checks = Array.from({ length: PUZZLES }, () =>
        timedCheck(puzzleOf(side, held, random)),
      );
      return {
        board: `${side}×${side}`,
        hand: held,
        decided: checks.filter(({ isDecided }) => isDecided).length,
        'median CPU seconds': median(checks.map(({ seconds }) => seconds)).toFixed(2),
      };
    }),
  );
}
