import { EMPTY, isTile, isVariable, rootOf, type Direction, type Rule } from '../language/rule.ts';

/** The number of a cell outside the fence. No pattern matches it, not even with a `.`. */
export const WALL = 1;

/** A bit for each heading that a direction allows: right, down, left, up. */
const HEADINGS: Record<Direction | 'any', number> = {
  right: 0b0001,
  down: 0b0010,
  left: 0b0100,
  up: 0b1000,
  horizontal: 0b0101,
  vertical: 0b1010,
  any: 0b1111,
};

/**
 * One condition that a rule puts on a line. Places count from its root. Equal conditions are one
 * object, so that a result can be cached by identity.
 */
export type Condition =
  | { kind: 'content'; at: number; id: number }
  | { kind: 'any tile'; at: number }
  | { kind: 'same content'; at: number; as: number }
  | { kind: 'direction'; headings: number; touching: number };

export interface CompiledRule {
  rule: Rule;
  index: number;
  /** Where the pattern begins, counted from its root: 0 or less. */
  first: number;
  /** The tiles that its pattern names. */
  needs: number[];
  /** Met where the pattern fits and covers a touched cell. */
  fits: Condition[];
  /** Met where the result is there already. */
  changesNothing: Condition[];
  /** What each cell gets: a tile's number, or `~place` for the tile at that place in the pattern. */
  writes: number[];
  /** Whether its result could be what another of its matches replaced. */
  canPutBack: boolean;
}

export interface Program {
  rules: CompiledRule[];
  /** The tiles that the rules name, by number, after the empty cell and the wall. */
  names: string[];
  ids: Map<string, number>;
  /** Every `content` condition, by its place and then by that content. */
  contents: Map<number, (Condition | undefined)[]>;
  /** The first and last places that any pattern covers. */
  span: [number, number];
  /** The furthest that any pattern gets from its root. */
  reach: number;
}

// Every state of a game shares its list of rules.
const programs = new WeakMap<readonly Rule[], Program>();

export function compile(rules: readonly Rule[]): Program {
  let program = programs.get(rules);
  if (!program) programs.set(rules, (program = build(rules)));
  return program;
}

function build(rules: readonly Rule[]): Program {
  const tiles = rules.flatMap(({ pattern, result }) => [...pattern, ...result]).filter(isTile);
  const names = [EMPTY, '', ...new Set(tiles)];
  const ids = new Map(names.map((name, id) => [name, id]));
  const first = Math.min(0, ...rules.map((rule) => 0 - rootOf(rule)));
  const last = Math.max(0, ...rules.map((rule) => rule.pattern.length - 1 - rootOf(rule)));

  const conditions = new Map<string, Condition>();
  const contents: Program['contents'] = new Map();
  function share(condition: Condition): Condition {
    const key = Object.values(condition).join();
    const shared = conditions.get(key) ?? condition;
    conditions.set(key, shared);
    if (condition.kind === 'content') {
      const byId = contents.get(condition.at) ?? [];
      byId[condition.id] = shared;
      contents.set(condition.at, byId);
    }
    return shared;
  }

  const compiled = rules.map((rule, index) => {
    const { fits, changesNothing, ...rest } = compileRule(rule, ids, first);
    return { ...rest, index, fits: fits.map(share), changesNothing: changesNothing.map(share) };
  });
  const reach = Math.max(-first, last);
  return { rules: compiled, names, ids, contents, span: [first, last], reach };
}

function compileRule(
  rule: Rule,
  ids: Program['ids'],
  spanStart: number,
): Omit<CompiledRule, 'index'> {
  const { pattern, result, direction = 'any' } = rule;
  const first = 0 - rootOf(rule);
  const idOf = (cell: string): number => ids.get(cell) ?? 0;

  function conditionFor(cell: string, place: number): Condition {
    const at = first + place;
    if (!isVariable(cell)) return { kind: 'content', at, id: idOf(cell) };
    const as = first + pattern.indexOf(cell);
    return as === at ? { kind: 'any tile', at } : { kind: 'same content', at, as };
  }
  const way: Condition = {
    kind: 'direction',
    // One cell is the same match whichever way it runs.
    headings: HEADINGS[pattern.length === 1 ? 'right' : direction],
    touching: ((1 << pattern.length) - 1) << (first - spanStart),
  };
  const isLoose = ({ kind }: Condition): number => Number(kind === 'any tile');

  return {
    rule,
    first,
    needs: pattern.filter(isTile).map(idOf),
    fits: [...pattern.map(conditionFor).sort((a, b) => isLoose(a) - isLoose(b)), way],
    changesNothing: result.flatMap((cell, at) =>
      cell === pattern[at] ? [] : conditionFor(cell, at),
    ),
    writes: result.map((cell) => (isVariable(cell) ? ~pattern.indexOf(cell) : idOf(cell))),
    canPutBack: couldFit(pattern, result) || couldFit(pattern, result.toReversed()),
  };
}

function couldFit(pattern: string[], cells: string[]): boolean {
  return pattern.every((wanted, place) => {
    const pair = [wanted, cells[place] ?? EMPTY];
    return wanted === pair[1] || (pair.some(isVariable) && !pair.includes(EMPTY));
  });
}
