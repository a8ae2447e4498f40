import { isVariable, type Rule } from '../language/rule.ts';
import type { Change } from '../types.ts';
import type { Field } from './field.ts';
import type { Merged } from './merge.ts';

/** Where a rule carries a variable's tile, as pairs of places in its pattern. A copy is no move. */
function routesOf({ pattern, result }: Rule): [from: number, to: number][] {
  const leaving = pattern.map((cell, place) =>
    isVariable(cell) && result[place] !== cell ? cell : '',
  );
  return result.flatMap((cell, to): [number, number][] => {
    const from = pattern[to] === cell ? -1 : leaving.indexOf(cell);
    if (from < 0) return [];
    leaving[from] = '';
    return [[from, to]];
  });
}

/** Tells what a step will do to each tile. The field is still as it was before the step. */
export function changesOf(rule: Rule, { taken, writes }: Merged, field: Field): Change[] {
  const changes: Change[] = [];
  const placed = (spot: number, id: number) => ({ tile: field.nameOf(id), ...field.cellOf(spot) });
  const left = new Set<number>();
  const reached = new Set<number>();

  const routes = routesOf(rule);
  for (const { spots } of taken) {
    for (const route of routes) {
      const [from = 0, to = 0] = route.map((place) => spots[place]);
      if (reached.has(to)) continue;
      left.add(from);
      reached.add(to);
      changes.push({ type: 'move', from: field.cellOf(from), ...placed(to, field.at(from)) });
    }
  }

  for (const [spot, id] of writes) {
    const was = left.has(spot) ? 0 : field.at(spot);
    const now = reached.has(spot) ? 0 : id;
    if (was === now) continue;
    if (was === 0) changes.push({ type: 'arrive', ...placed(spot, now) });
    else if (now === 0) changes.push({ type: 'remove', ...placed(spot, was) });
    else changes.push({ type: 'change', was: field.nameOf(was), ...placed(spot, now) });
  }
  return changes;
}
