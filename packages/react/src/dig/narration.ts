import { rules } from '@games/dig';
import type { Speech } from '../shared/frame/speech.ts';
import { watch, watchEffects } from '../shared/game/watch.ts';
import { together } from '../shared/listeners.ts';
import { refusedSince, type DigSession } from './session.ts';
import { formatTime, readNews, readPlace, readRefusal } from './words.ts';

/** Has a screen reader say where the player is, each time that they come to rest. */
export function narrate({ actor }: DigSession, { say, t }: Speech): () => void {
  let news: string[] = [];

  return together(
    watchEffects(actor, (effect) => {
      const text = readNews(t, effect);
      if (text) news.push(text);
    }),
    watch(actor, (snapshot, before) => {
      const { state, cause } = snapshot.context;
      const refused = refusedSince(before, snapshot);
      const hasCome = (to: string): boolean => snapshot.matches(to) && !before.matches(to);
      const isFresh = cause === 'start' && state !== before.context.state;

      if (hasCome('paused')) say(t('Paused.'));
      else if (hasCome('game-over'))
        say(t('Finished in {time} seconds.', { time: formatTime(rules.score(state)) }));
      else if (refused) say(readRefusal(t, refused, state));
      else if (isFresh) say(`${t('Ready.')} ${readPlace(t, state)}`);
      else if (hasCome('idle')) say([...news, readPlace(t, state)].join(' '));
      else return;
      news = [];
    }),
  );
}
