import { rules } from '@games/dig';
import { useRef, type ReactElement } from 'react';
import {
  combineCleanups,
  isRunning,
  listenTo,
  ScoreBox,
  useBest,
  useLayoutEffect,
  useRanking,
  useTranslate,
} from '../../kit/index.ts';
import type { SessionProps } from './session.ts';
import { formatTime } from './words.ts';

/** No eye follows the hundredths faster, and each reading costs the page a layout. */
const TICKS_A_READING = 4;

export function Times({ session: { actor, clock } }: SessionProps): ReactElement {
  const t = useTranslate();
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
      if (isRushing && (state.time ?? 0) % TICKS_A_READING !== 0) return;
      text.data = formatTime(rules.score(state));
    };
    timer.current?.replaceChildren(text);
    show();
    return combineCleanups(listenTo(actor, { snapshot: show }), clock.subscribe(show));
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
