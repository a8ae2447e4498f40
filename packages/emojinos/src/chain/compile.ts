import { EMPTY, isTile, isVariable, rootOf, type Direction, type Rule } from '../language/rule.ts';
import { DOWN, RIGHT } from './field.ts';
import { LINE_LENGTH, ROOT, Sieve, SIEVE_SIZE, type Demand } from './sieve.ts';

/** The ways that a pattern can run from its root, in the order that matches are taken. */
export const HEADINGS: { stride: number; directions: Direction[] }[] = [
  { stride: RIGHT, directions: ['right', 'horizontal'] },
  { stride: DOWN, directions: ['down', 'vertical'] },
  { stride: -RIGHT, directions: ['left', 'horizontal'] },
  { stride: -DOWN, directions: ['up', 'vertical'] },
];

export interface Compiled {
  rule: Rule;
  index: number;
  /** Where in a line the pattern begins. */
  first: number;
  /** What each cell gets: a tile's number, or the content of that place in the line. */
  writes: ({ id: number } | { copy: number })[];
}

/** Up to 32 rules in written order. Each number here has a bit for each of them. */
export interface Batch {
  rules: Compiled[];
  /** For each heading, the rules that may run that way. */
  heading: number[];
  /** For each place in a line, the rules whose pattern covers it. */
  covering: number[];
  matches: Sieve;
  /** Passes the rules whose result the line holds already. */
  changesNothing: Sieve;
}

export interface Program {
  /** The tiles that the rules name, by number. */
  names: string[];
  batches: Batch[];
  /** The first and last places in a line that any pattern covers. */
  span: [number, number];
}

// Every state of a game shares its list of rules.
const programs = new WeakMap<readonly Rule[], Program>();

export function compile(rules: readonly Rule[]): Program {
  const program = programs.get(rules) ?? build(rules);
  programs.set(rules, program);
  return program;
}

function build(rules: readonly Rule[]): Program {
  const tiles = rules.flatMap(({ pattern, result }) => [...pattern, ...result]).filter(isTile);
  const names = [EMPTY, ...new Set(tiles)];
  const ids = new Map(names.map((name, id) => [name, id]));
  const idOf = (cell: string): number => ids.get(cell) ?? 0;

  const compiled = rules.map((rule, index): Compiled => {
    const first = ROOT - rootOf(rule);
    const writes = rule.result.map((cell) =>
      isVariable(cell) ? { copy: first + rule.pattern.indexOf(cell) } : { id: idOf(cell) },
    );
    return { rule, index, first, writes };
  });
  const batches = Array.from({ length: Math.ceil(rules.length / SIEVE_SIZE) }, (_, batch) =>
    batchOf(compiled.slice(batch * SIEVE_SIZE, (batch + 1) * SIEVE_SIZE), idOf),
  );
  const firsts = compiled.map(({ first }) => first);
  const lasts = compiled.map(({ first, writes }) => first + writes.length - 1);
  return { names, batches, span: [Math.min(ROOT, ...firsts), Math.max(ROOT, ...lasts)] };
}

function batchOf(rules: Compiled[], idOf: (cell: string) => number): Batch {
  const bitsOf = (holds: (rule: Compiled) => boolean): number =>
    rules.reduce((bits, rule, bit) => (holds(rule) ? bits | (1 << bit) : bits), 0);

  const patternDemands = ({ rule: { pattern }, first }: Compiled): Demand[] =>
    pattern.map((cell, place) => {
      const at = first + place;
      if (!isVariable(cell)) return { at, is: idOf(cell) };
      const bound = first + pattern.indexOf(cell);
      return bound === at ? { at, is: 'any tile' } : { at, sameAs: bound };
    });
  const resultDemands = ({ writes, first }: Compiled): Demand[] =>
    writes.map((write, place) =>
      'id' in write
        ? { at: first + place, is: write.id }
        : { at: first + place, sameAs: write.copy },
    );

  return {
    rules,
    heading: HEADINGS.map(({ directions }) =>
      bitsOf(({ rule: { direction } }) => !direction || directions.includes(direction)),
    ),
    covering: Array.from({ length: LINE_LENGTH }, (_, at) =>
      bitsOf(({ first, writes }) => at >= first && at < first + writes.length),
    ),
    matches: new Sieve(rules.map(patternDemands)),
    changesNothing: new Sieve(rules.map(resultDemands)),
  };
}
