import { listenTo, type Speech } from '../../kit/index.ts';
import { isInDanger } from './danger.ts';
import type { JamProps } from './session.ts';
import { goalOf, readCannon, readNews, verdictOf } from './words.ts';

/** Has a screen reader say what came of each shot, and what is loaded now. */
export function narrate({ session: { actor } }: JamProps, { say, t }: Speech): () => void {
  const news: string[] = [];
  return listenTo(actor, {
    effects({ effects }) {
      news.push(...effects.flatMap((effect) => readNews(t, effect) ?? []));
    },
    replaced({ cause }) {
      if (cause === 'start') news.push(goalOf(t, actor.getSnapshot().context.state));
    },
    snapshot(snapshot, before) {
      const { state } = snapshot.context;
      const hasEntered = (name: 'paused' | 'game-over'): boolean =>
        snapshot.matches(name) && !before.matches(name);
      if (isInDanger(state) && !isInDanger(before.context.state))
        news.push(t('The chain is near the jar.'));
      const told = news.splice(0).join(' ');

      if (hasEntered('paused')) say(t('Paused.'));
      else if (hasEntered('game-over'))
        say(`${verdictOf(t, state)}. ${t('Score {score}.', { score: state.score })}`);
      else if (told) say(`${told} ${readCannon(t, state)}`);
    },
  });
}
