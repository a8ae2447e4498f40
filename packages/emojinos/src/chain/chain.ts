import type { Rule } from '../language/rule.ts';
import type { Halt, Placed, Rewrite } from '../types.ts';
import { changesOf } from './changes.ts';
import { compile, type Program } from './compile.ts';
import { Field } from './field.ts';
import { MAX_STEPS, MAX_TILES } from './limits.ts';
import { merge, signature, type Merged } from './merge.ts';
import { search } from './search.ts';

interface Chain {
  tiles: Placed[];
  effects: (Rewrite | Halt)[];
}

interface Firing extends Merged {
  rule: Rule;
  index: number;
}

/** What each rule has replaced in this chain, by the rule's index. */
type Replaced = Map<number, Set<string>>;

/** Places a tile, and fires rules until none can, or until the chain loops or runs away. */
export function runChain(rules: readonly Rule[], tiles: readonly Placed[], placed: Placed): Chain {
  const program = compile(rules);
  const field = new Field(program.names, tiles, placed);
  const replaced: Replaced = new Map();
  const seen = new Set([field.preview(new Map()).print.join()]);
  const effects: Chain['effects'] = [];

  for (
    let step = nextStep(program, field, replaced);
    step;
    step = nextStep(program, field, replaced)
  ) {
    const { rule, index, taken, writes } = step;
    const { count, print } = field.preview(writes);
    const reason = haltReason(seen.has(print.join()), effects.length + 1, count);
    if (reason) {
      effects.push({ type: 'halt', rule, index, reason });
      break;
    }

    effects.push({
      type: 'rewrite',
      rule,
      index,
      matches: taken.map(({ spots }) => spots.map((spot) => field.cellOf(spot))),
      changes: changesOf(rule, step, field),
      points: rule.points * taken.length * (effects.length + 1),
    });
    field.write(writes);
    seen.add(print.join());
    const history = replaced.get(index) ?? new Set();
    for (const { spots, before } of taken) history.add(signature(spots, before));
    replaced.set(index, history);
  }
  return { tiles: field.toTiles(), effects };
}

function nextStep(program: Program, field: Field, replaced: Replaced): Firing | undefined {
  for (const [{ rule, index }, matches] of search(program, field)) {
    const merged = merge(matches, replaced.get(index) ?? new Set());
    if (merged.taken.length > 0) return { rule, index, ...merged };
  }
  return undefined;
}

function haltReason(isSeen: boolean, steps: number, tiles: number): Halt['reason'] | undefined {
  if (isSeen) return 'loop';
  if (tiles > MAX_TILES) return 'too-many-tiles';
  return steps > MAX_STEPS ? 'too-many-steps' : undefined;
}
