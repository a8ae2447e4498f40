import { rules } from '@games/dig';
import { useRef, type ReactElement } from 'react';
import { ScoreBox } from '../shared/frame/scoreboard.tsx';
import { useBest, useRanking } from '../shared/frame/use-scores.ts';
import { isRunning } from '../shared/game/ticker.ts';
import { watch } from '../shared/game/watch.ts';
import { together } from '../shared/listeners.ts';
import { useLayoutEffect } from '../shared/use-layout-effect.ts';
import { useWords } from '../shared/words/use-words.ts';
import type { PartProps } from './session.ts';
import { formatTime } from './words.ts';

/** No eye follows the hundredths faster, and each reading costs the page a layout. */
const TICKS_A_READING = 4;

export function Times({ session: { actor, clock } }: PartProps): ReactElement {
  const t = useWords();
  const ranking = useRanking();
  const best = useBest(ranking);
  const timer = useRef<HTMLElement>(null);

  // It changes too often to render.
  useLayoutEffect(() => {
    const text = document.createTextNode('');
    const show = (): void => {
      const snapshot = actor.getSnapshot();
      const { state } = snapshot.context;
      const isRushing = isRunning(snapshot) && clock.rate >= 1;
      if (
        isRushing &&
        snapshot.context.cause === 'tick' &&
        (state.time ?? 0) % TICKS_A_READING !== 0
      )
        return;
      text.data = formatTime(rules.score(state));
    };
    timer.current?.replaceChildren(text);
    show();
    return together(watch(actor, show), clock.subscribe(show));
  }, [actor, clock]);

  return (
    <dl className="gh-scores">
      <div className="gh-score">
        <dt>{t('Time')}</dt>
        <dd ref={timer} className="gh-figure" />
      </div>
      {ranking && (
        <ScoreBox name={t('Best')} figure={best === undefined ? '–' : formatTime(best)} />
      )}
    </dl>
  );
}
