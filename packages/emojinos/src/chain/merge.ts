import type { Match } from './search.ts';

/** Names some cells with their contents, the same from either end. */
export function signature(spots: number[], contents: number[]): string {
  const [start = 0, end = 0] = [spots[0], spots.at(-1)];
  return start <= end
    ? `${start} ${end} ${contents.join()}`
    : `${end} ${start} ${contents.toReversed().join()}`;
}

export interface Merged {
  taken: Match[];
  /** Every spot that a taken match covers, changed or not. */
  writes: Map<number, number>;
}

/**
 * Takes one rule's matches in order, as one set of writes.
 *
 * @param replaced The signatures of what this rule has replaced earlier in the chain.
 */
export function merge(matches: Match[], replaced: ReadonlySet<string>): Merged {
  const taken: Match[] = [];
  const writes = new Map<number, number>();
  const written = new Set<string>();
  for (const match of matches) {
    const { spots, after } = match;
    if (spots.some((spot, place) => (writes.get(spot) ?? after[place]) !== after[place])) continue;
    const result = signature(spots, after);
    if (replaced.has(result) || written.has(result)) continue;
    written.add(result);
    taken.push(match);
    spots.forEach((spot, place) => writes.set(spot, after[place] ?? 0));
  }
  return { taken, writes };
}
