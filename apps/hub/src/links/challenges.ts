import { digest } from '../digest.ts';
import { storeAt } from '../history/room.ts';
import { fieldsAt, STORAGE_KEY } from '../keys.ts';
import type { Deal } from './fragments.ts';

// A save knows nothing of the score that its game is to beat, or of its ghost. The link does.

type Game = Partial<Pick<Deal, 'seed' | 'config'>>;

const keyOf = (game: string, { seed, config }: Game): string =>
  `${STORAGE_KEY}:challenge:${digest([game, seed, config])}`;

export function rememberChallenge(game: string, deal: Deal, fragment: string): void {
  if (deal.score !== undefined) storeAt(keyOf(game, deal), { fragment });
}

/** The fragment of the link that last set a score to beat in this game. */
export function challengeIn(game: string, props: Game): string | undefined {
  const { fragment } = fieldsAt(keyOf(game, props));
  return typeof fragment === 'string' && fragment.startsWith('#') ? fragment : undefined;
}
