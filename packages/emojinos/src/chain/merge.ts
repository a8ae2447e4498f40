import type { Compiled } from './compile.ts';
import type { Field, Writes } from './field.ts';
import { Match } from './match.ts';
import type { Prints } from './prints.ts';

/** One step: a rule, the matches that it takes, and every spot that they cover, changed or not. */
export interface Merged extends Writes {
  rule: Compiled;
  taken: number[];
}

// A spot of the draft holds 1 more than the number written there, and these marks for a taken
// match that starts there. A rule text and a board name fewer tiles than the lower mark.
const ACROSS = 0x4000;
const DOWNWARD = 0x8000;
const CONTENT = ACROSS - 1;

/**
 * Takes one rule's matches in order, as one set of writes. Gives nothing if it takes none.
 *
 * @param replaced What this rule has replaced earlier in the chain.
 */
export function merge(
  rule: Compiled,
  rays: number[],
  field: Field,
  replaced: Prints | undefined,
): Merged | undefined {
  const { draft } = field;
  const match = new Match(rule, field);
  const merged: Merged = { rule, taken: [], spots: [], ids: [] };

  for (const ray of rays) {
    match.moveTo(ray);
    // A match on the very cells of a taken one either disagrees with it, or is the same.
    const mark = match.isAcross ? ACROSS : DOWNWARD;
    if ((draft[match.corner] ?? 0) & mark || disagrees(match, draft)) continue;
    if (replaced?.has(...match.print('after'))) continue;

    merged.taken.push(ray);
    for (let place = 0; place < match.length; place++) {
      const spot = match.spot(place);
      if (draft[spot] !== 0) continue;
      draft[spot] = match.after(place) + 1;
      merged.spots.push(spot);
      merged.ids.push(match.after(place));
    }
    draft[match.corner] = (draft[match.corner] ?? 0) | mark;
  }

  for (const spot of merged.spots) draft[spot] = 0;
  return merged.taken.length > 0 ? merged : undefined;
}

function disagrees(match: Match, draft: Uint16Array): boolean {
  for (let place = 0; place < match.length; place++) {
    const written = (draft[match.spot(place)] ?? 0) & CONTENT;
    if (written !== 0 && written !== match.after(place) + 1) return true;
  }
  return false;
}
