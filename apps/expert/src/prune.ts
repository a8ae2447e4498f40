import type { Learner } from './learner.ts';

const MOST_STEPS = 0x7fff;

/**
 * Lists every four-cell weight, and the six-cell ones that matter most, each rounded to steps. One
 * matters more the larger it is and the more it was used.
 */
export function* prune(
  { sixes, fours, errors }: Pick<Learner, 'sixes' | 'fours' | 'errors'>,
  keep: number,
  step: number,
): Generator<[feature: number, steps: number]> {
  const toSteps = (weight = 0): number =>
    Math.max(-MOST_STEPS, Math.min(Math.round(weight / step), MOST_STEPS));
  const importanceOf = (feature: number): number =>
    Math.abs(toSteps(sixes[feature])) * Math.sqrt(errors[2 * feature + 1] ?? 0);

  const used: number[] = [];
  for (let feature = 0; feature < sixes.length; feature++) {
    if (sixes[feature] !== 0 && importanceOf(feature) > 0) used.push(feature);
  }
  const least = Float64Array.from(used, importanceOf).sort()[used.length - keep] ?? 0;
  for (const feature of used) {
    if (importanceOf(feature) >= least) yield [feature, toSteps(sixes[feature])];
  }
  for (const [index, weight] of fours.entries()) yield [sixes.length + index, toSteps(weight)];
}
