/** The rank of 8192, the largest tile that the network was trained with. */
const LARGEST = 13;

/**
 * Tile downgrading (Guei, Chen and Wu 2021): halves the tiles above the largest missing one, which
 * leaves a board that plays alike, until the network knows them all.
 */
export function downgrade(ranks: readonly number[]): readonly number[] | undefined {
  let missing = Math.max(...ranks);
  if (missing <= LARGEST) return ranks;
  while (missing > 0 && ranks.includes(missing)) missing--;
  if (missing === 0) return undefined;
  return downgrade(ranks.map((rank) => (rank > missing ? rank - 1 : rank)));
}
