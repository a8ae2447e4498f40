import type { Compiled, Program } from './compile.ts';
import type { Field } from './field.ts';
import { rayOf, raysOf, UNTOUCHED, type Rays } from './rays.ts';
import { has, Survey, type LineSet } from './survey.ts';

/**
 * Offers `take` each rule that has matches, in written order, until it gives something. A match
 * is a ray along which the rule fits, would change something, and covers a touched cell.
 */
export function search<T>(
  program: Program,
  field: Field,
  take: (rule: Compiled, matches: number[]) => T | undefined,
): T | undefined {
  const rays = raysOf(field, program);
  const survey = new Survey(program, field, rays);
  const [fitting, idle] = [survey.newSet(), survey.newSet()];
  const isPresent = (id: number): boolean => field.census[id] !== 0;

  for (const rule of program.rules) {
    if (!rule.needs.every(isPresent) || !survey.narrow(fitting.fill(-1), rule.fits)) continue;
    idle.set(fitting);
    if (survey.narrow(idle, rule.changesNothing) && !takeOut(fitting, idle)) continue;
    const taken = take(rule, raysOn(fitting, rays, field));
    if (taken) return taken;
  }
  return undefined;
}

/** Says whether any line is left. */
function takeOut(set: LineSet, unwanted: LineSet): boolean {
  let any = 0;
  for (let word = 0; word < set.length; word++) {
    any |= set[word] = (set[word] ?? 0) & ~(unwanted[word] ?? 0);
  }
  return any !== 0;
}

function raysOn(set: LineSet, { lineOf }: Rays, { spots }: Field): number[] {
  const chosen: number[] = [];
  for (let index = 0; index < lineOf.length; index++) {
    const line = lineOf[index] ?? 0;
    if (line !== UNTOUCHED && has(set, line)) chosen.push(rayOf(spots[index >> 2] ?? 0, index & 3));
  }
  return chosen;
}
