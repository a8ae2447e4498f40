// The chain engine. Players write and share rules, so it must stay fast with 500 of any kind.
//
// board.ts copies the tiles into a dense grid of numbers, and compile.ts turns each rule into a
// list of conditions, such as "🌱 in the next cell". In each step, search.ts tests every distinct
// condition once, on all the lines that pass a touched cell, and keeps the result as a bit set.
// Matching a rule is then a few ANDs. step.ts turns the matches into writes.
//
// reference.test.ts checks all this against a naive implementation of docs/emojinos-rules.md.
import { MAX_STEPS, MAX_TILES } from '../limits.ts';
import type { Halt, Placed, Rewrite, State } from '../types.ts';
import { Board } from './board.ts';
import { compile } from './compile.ts';
import { HashTable } from './hash.ts';
import { search } from './search.ts';
import { changesOf, Match, takeMatches, type RuleStep } from './step.ts';

interface Chain {
  tiles: Placed[];
  effects: (Rewrite | Halt)[];
}

/**
 * Places a tile, and fires rules until none can, or until the chain loops or exceeds a limit.
 *
 * @param wanted How many steps to compute, for a caller that needs only the first few.
 */
export function runChain(
  { rules, fence, tiles }: Pick<State, 'rules' | 'fence' | 'tiles'>,
  placed: Placed,
  wanted = Infinity,
): Chain {
  const program = compile(rules);
  const board = new Board(program, fence, tiles, placed);
  const effects: Chain['effects'] = [];
  /** What each rule has replaced in this chain, by the rule's index. */
  const replaced: (HashTable | undefined)[] = [];
  const seen = [board.summary];

  while (effects.length < wanted) {
    const step = search(program, board, (rule, matches) =>
      takeMatches(rule, matches, board, replaced[rule.index]),
    );
    if (!step) break;

    const { rule, index, canPutBack } = step.rule;
    const place = effects.length + 1;
    const next = board.preview(step);
    const isSeen = seen.some(({ low, high }) => low === next.low && high === next.high);
    const reason = haltReason(isSeen, place, next.count);
    if (reason) {
      effects.push({ type: 'halt', rule, index, reason });
      break;
    }

    effects.push({
      type: 'rewrite',
      rule,
      index,
      matches: step.taken.length,
      cells: step.offsets.map((offset) => board.grid.cellOf(offset)),
      changes: changesOf(step, board),
      points: rule.points * step.taken.length * place,
    });
    if (canPutBack) remember(step, board, (replaced[index] ??= new HashTable()));
    board.write(step, next);
    seen.push(next);
  }
  return { tiles: board.toTiles(), effects };
}

function remember({ rule, taken }: RuleStep, board: Board, replaced: HashTable): void {
  const match = new Match(rule, board);
  for (const ray of taken) {
    match.moveTo(ray);
    replaced.add(...match.hash('before'));
  }
}

function haltReason(isSeen: boolean, steps: number, tiles: number): Halt['reason'] | undefined {
  if (isSeen) return 'loop';
  if (tiles > MAX_TILES) return 'too-many-tiles';
  return steps > MAX_STEPS ? 'too-many-steps' : undefined;
}
