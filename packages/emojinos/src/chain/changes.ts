import { isVariable, type Rule } from '../language/rule.ts';
import type { Change } from '../types.ts';
import type { Field } from './field.ts';
import { Match } from './match.ts';
import type { Merged } from './merge.ts';

/** Marks in the field's draft, for the two ends of a move. */
const LEFT = 1;
const REACHED = 2;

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
export function changesOf(step: Merged, field: Field): Change[] {
  const { grid, draft } = field;
  const changes = movesOf(step, field);

  for (let index = 0; index < step.spots.length; index++) {
    const spot = step.spots[index] ?? 0;
    const marks = draft[spot] ?? 0;
    draft[spot] = 0;
    const was = marks & LEFT ? 0 : field.at(spot);
    const now = marks & REACHED ? 0 : (step.ids[index] ?? 0);
    if (was === now) continue;

    const x = grid.xOf(spot);
    const y = grid.yOf(spot);
    if (was === 0) changes.push({ type: 'arrive', tile: field.nameOf(now), x, y });
    else if (now === 0) changes.push({ type: 'remove', tile: field.nameOf(was), x, y });
    else changes.push({ type: 'change', was: field.nameOf(was), tile: field.nameOf(now), x, y });
  }
  return changes;
}

function movesOf({ rule, taken }: Merged, field: Field): Change[] {
  const { grid, draft } = field;
  const routes = routesOf(rule.rule);
  const match = new Match(rule, field);
  const moves: Change[] = [];

  for (const ray of routes.length > 0 ? taken : []) {
    match.moveTo(ray);
    for (const route of routes) {
      const from = match.spot(route[0]);
      const to = match.spot(route[1]);
      if ((draft[to] ?? 0) & REACHED) continue;
      draft[from] = (draft[from] ?? 0) | LEFT;
      draft[to] = (draft[to] ?? 0) | REACHED;
      const tile = field.nameOf(field.at(from));
      moves.push({ type: 'move', from: grid.cellOf(from), tile, x: grid.xOf(to), y: grid.yOf(to) });
    }
  }
  return moves;
}
