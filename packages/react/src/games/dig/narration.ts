import { rules } from '@games/dig';
import { listenTo, type Speech } from '../../kit/index.ts';
import type { SessionProps } from './session.ts';
import { formatTime, readNews, readPlace, readRefusal } from './words.ts';

/** Has a screen reader say where the player is, each time that they come to rest. */
export function narrate({ session: { actor } }: SessionProps, { say, t }: Speech): () => void {
  const stateNow = () => actor.getSnapshot().context.state;
  let news: string[] = [];
  /** What to say at the end of this event, unless the game has stopped. */
  let next: string | undefined;

  return listenTo(actor, {
    effects({ effects }) {
      news.push(...effects.flatMap((effect) => readNews(t, effect) ?? []));
    },
    refused({ move }) {
      if (actor.getSnapshot().matches('idle')) next = readRefusal(t, move, stateNow());
    },
    replaced({ cause }) {
      if (cause === 'start') next = `${t('Ready.')} ${readPlace(t, stateNow())}`;
    },
    snapshot(snapshot, before) {
      const { state } = snapshot.context;
      const hasEntered = (name: 'idle' | 'paused' | 'game-over'): boolean =>
        snapshot.matches(name) && !before.matches(name);
      if (hasEntered('paused')) next = t('Paused.');
      else if (hasEntered('game-over'))
        next = t('Finished in {time} seconds.', { time: formatTime(rules.score(state)) });
      else if (hasEntered('idle')) next ??= [...news, readPlace(t, state)].join(' ');
      if (next === undefined) return;
      say(next);
      [next, news] = [undefined, []];
    },
  });
}
