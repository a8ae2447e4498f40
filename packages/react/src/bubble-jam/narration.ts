import type { Speech } from '../shared/frame/speech.ts';
import { watch } from '../shared/game/watch.ts';
import { isInDanger } from './danger.ts';
import type { JamSession } from './session.ts';
import { goalOf, readCannon, readNews, verdictOf } from './words.ts';

/** Has a screen reader say what came of each shot, and what is loaded now. */
export function narrate({ actor }: JamSession, { say, t }: Speech): () => void {
  return watch(actor, (snapshot, before) => {
    const { state, cause, effects } = snapshot.context;
    const hasCome = (to: string): boolean => snapshot.matches(to) && !before.matches(to);
    if (hasCome('paused')) say(t('Paused.'));
    else if (hasCome('game-over'))
      say(`${verdictOf(t, state)}. ${t('Score {score}.', { score: state.score })}`);
    else if (state === before.context.state) return;
    else if (cause === 'start') say(`${goalOf(t, state)} ${readCannon(t, state)}`);
    else {
      const news = effects.flatMap((effect) => readNews(t, effect) ?? []);
      if (isInDanger(state) && !isInDanger(before.context.state))
        news.push(t('The chain is near the jar.'));
      if (news.length > 0) say(`${news.join(' ')} ${readCannon(t, state)}`);
    }
  });
}
