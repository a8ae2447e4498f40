import { HEADINGS, type Batch, type Compiled, type Program } from './compile.ts';
import type { Field } from './field.ts';
import { LINE_LENGTH, ROOT } from './sieve.ts';

/** One place where a rule fits. Each list runs in the order of the pattern. */
export interface Match {
  spots: number[];
  before: number[];
  after: number[];
}

/** A root, and one heading from it. */
interface Ray {
  root: number;
  heading: number;
  stride: number;
  /** A bit for each place in its line that this chain has touched. */
  touched: number;
}

/**
 * Gives each rule that has matches, in written order, with those matches in the order that they
 * are taken. A match here changes something, and has a cell that this chain has touched.
 */
export function* search(program: Program, field: Field): Generator<[Compiled, Match[]]> {
  const rays = raysOf(field, program.span);
  const lines = new Int32Array(rays.length * LINE_LENGTH);
  rays.forEach(({ root, stride }, ray) => {
    for (let at = program.span[0]; at <= program.span[1]; at++) {
      lines[ray * LINE_LENGTH + at] = field.at(root + (at - ROOT) * stride);
    }
  });

  for (const batch of program.batches) {
    const found = rays.map((ray, index) => rulesOn(batch, ray, lines, index * LINE_LENGTH));
    const anywhere = found.reduce((all, bits) => all | bits, 0);
    for (const [bit, rule] of batch.rules.entries()) {
      if ((anywhere & (1 << bit)) === 0) continue;
      const matches: Match[] = [];
      rays.forEach((ray, index) => {
        if ((found[index] ?? 0) & (1 << bit))
          matches.push(matchOf(rule, ray, lines, index * LINE_LENGTH));
      });
      yield [rule, matches];
    }
  }
}

/** The rays from a tile that pass a touched cell: by reading order, then right, down, left, up. */
function raysOf(field: Field, [first, last]: [number, number]): Ray[] {
  const touchedBy = new Map<number, number>();
  for (const spot of field.touched) {
    HEADINGS.forEach(({ stride }, heading) => {
      for (let at = first; at <= last; at++) {
        const root = spot - (at - ROOT) * stride;
        if (!field.tiles.has(root)) continue;
        const key = root * HEADINGS.length + heading;
        touchedBy.set(key, (touchedBy.get(key) ?? 0) | (1 << at));
      }
    });
  }
  return Array.from(Int32Array.from(touchedBy.keys()).sort(), (key) => {
    const heading = key % HEADINGS.length;
    const stride = HEADINGS[heading]?.stride ?? 0;
    return {
      root: (key - heading) / HEADINGS.length,
      heading,
      stride,
      touched: touchedBy.get(key) ?? 0,
    };
  });
}

function rulesOn(batch: Batch, ray: Ray, lines: Int32Array, start: number): number {
  const fitting = batch.matches.sift(lines, start, batch.heading[ray.heading] ?? 0);
  if (fitting === 0) return 0;
  let touching = 0;
  for (let at = 0; at < LINE_LENGTH; at++) {
    if (ray.touched & (1 << at)) touching |= batch.covering[at] ?? 0;
  }
  const counting = fitting & touching;
  return counting & ~batch.changesNothing.sift(lines, start, counting);
}

function matchOf({ first, writes }: Compiled, ray: Ray, lines: Int32Array, start: number): Match {
  const at = (place: number): number => lines[start + place] ?? 0;
  return {
    spots: writes.map((_, place) => ray.root + (first + place - ROOT) * ray.stride),
    before: writes.map((_, place) => at(first + place)),
    after: writes.map((write) => ('id' in write ? write.id : at(write.copy))),
  };
}
