import { formatNumber } from '../shared/frame/numbers.ts';
import { watch } from '../shared/game/watch.ts';
import { isInDanger } from './danger.ts';
import type { JamSession } from './session.ts';
import { goalOf, readCannon, readNews, verdictOf } from './words.ts';

/** Has a screen reader say what came of each shot, and what is loaded now. */
export function narrate({ actor }: JamSession, say: (text: string) => void): () => void {
  return watch(actor, (snapshot, before) => {
    const { state, cause, effects } = snapshot.context;
    const hasCome = (to: string): boolean => snapshot.matches(to) && !before.matches(to);
    if (hasCome('paused')) say('Paused.');
    else if (hasCome('game-over')) say(`${verdictOf(state)}. Score ${formatNumber(state.score)}.`);
    else if (state === before.context.state) return;
    else if (cause === 'start') say(`${goalOf(state)} ${readCannon(state)}`);
    else {
      const news = effects.flatMap((effect) => readNews(effect) ?? []);
      if (isInDanger(state) && !isInDanger(before.context.state))
        news.push('The chain is near the jar.');
      if (news.length > 0) say(`${news.join(' ')} ${readCannon(state)}`);
    }
  });
}
