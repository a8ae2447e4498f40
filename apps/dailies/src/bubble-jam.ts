import { rules } from '@games/bubble-jam';
import type { Terms } from './daily.ts';
import { twistOn, type Twist } from './twists.ts';

/**
 * Each twist is a sprint on one level's track. The first shot already changes the bubbles to come,
 * so a seed matters little beside play, and a twist has the same medals on every day.
 */
// prettier-ignore
const TWISTS: Record<Twist<'bubble-jam'>, Terms['medals'] & { sprint: number }> = {
  heart:   { sprint: 3,  bronze: 2500, silver: 3400, gold: 4200 },
  twins:   { sprint: 7,  bronze: 3400, silver: 4600, gold: 5300 },
  tunnels: { sprint: 4,  bronze: 2700, silver: 3700, gold: 4200 },
  six:     { sprint: 12, bronze: 1200, silver: 2300, gold: 3400 },
  ribbon:  { sprint: 5,  bronze: 2400, silver: 3200, gold: 4200 },
  fast:    { sprint: 9,  bronze: 2300, silver: 3300, gold: 4300 },
  knot:    { sprint: 6,  bronze: 2500, silver: 3500, gold: 4600 },
};

export function design(day: string): Terms {
  const { sprint, ...medals } = TWISTS[twistOn('bubble-jam', day)];
  const config = rules.parseConfig({ mode: 'timed', sprint });
  return { rules, config, since: 2, par: medals.silver, medals };
}
