import { MAX_STEPS, MAX_TILES } from '../limits.ts';
import type { Halt, Placed, Rewrite, State } from '../types.ts';
import { changesOf } from './changes.ts';
import { compile } from './compile.ts';
import { Field } from './field.ts';
import { Match } from './match.ts';
import { merge, type Merged } from './merge.ts';
import { Prints } from './prints.ts';
import { search } from './search.ts';

interface Chain {
  tiles: Placed[];
  effects: (Rewrite | Halt)[];
}

/**
 * Places a tile, and fires rules until none can, or until the chain loops or runs away.
 *
 * @param wanted How many steps to work out, for a caller that needs only the first few.
 */
export function runChain(
  { rules, fence, tiles }: Pick<State, 'rules' | 'fence' | 'tiles'>,
  placed: Placed,
  wanted = Infinity,
): Chain {
  const program = compile(rules);
  const field = new Field(program, fence, tiles, placed);
  const effects: Chain['effects'] = [];
  /** What each rule has replaced in this chain, by the rule's index. */
  const replaced: (Prints | undefined)[] = [];
  const seen = [field.summary];

  while (effects.length < wanted) {
    const step = search(program, field, (rule, matches) =>
      merge(rule, matches, field, replaced[rule.index]),
    );
    if (!step) break;

    const { rule, index, canPutBack } = step.rule;
    const place = effects.length + 1;
    const next = field.preview(step);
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
      cells: step.spots.map((spot) => field.grid.cellOf(spot)),
      changes: changesOf(step, field),
      points: rule.points * step.taken.length * place,
    });
    if (canPutBack) remember(step, field, (replaced[index] ??= new Prints()));
    field.write(step, next);
    seen.push(next);
  }
  return { tiles: field.toTiles(), effects };
}

function remember({ rule, taken }: Merged, field: Field, replaced: Prints): void {
  const match = new Match(rule, field);
  for (const ray of taken) {
    match.moveTo(ray);
    replaced.add(...match.print('before'));
  }
}

function haltReason(isSeen: boolean, steps: number, tiles: number): Halt['reason'] | undefined {
  if (isSeen) return 'loop';
  if (tiles > MAX_TILES) return 'too-many-tiles';
  return steps > MAX_STEPS ? 'too-many-steps' : undefined;
}
