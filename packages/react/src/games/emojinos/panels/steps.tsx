import type { Rewrite } from '@games/emojinos';
import { useSelector } from '@xstate/react';
import { memo, useRef, type ReactElement } from 'react';
import { formatNumber, useLayoutEffect, useTranslate } from '../../../kit/index.ts';
import { useDesk, useEmojinos } from '../desk/game.ts';
import { tellHalt } from '../words.ts';
import { NoSteps } from './log.tsx';
import { RuleTiles } from './rule-tiles.tsx';
import { scrollWithin } from './scroll.ts';

/** The steps of the latest chains, as far as they have been shown. */
export function Steps(): ReactElement {
  const t = useTranslate();
  const { actor } = useEmojinos();
  const log = useDesk((desk) => desk.log);
  const isOpen = useDesk((desk) => desk.isLogOpen);
  const playing = useSelector(actor, ({ context }) => context.effects);
  const shown = useSelector(actor, ({ context }) => context.shown);
  const list = useRef<HTMLOListElement>(null);

  useLayoutEffect(() => {
    scrollWithin(list.current, 'li:last-child');
  }, [log, shown, isOpen]);

  const entries = log.flatMap(([move, effects]) =>
    effects.slice(0, effects === playing ? shown : undefined).flatMap((effect, place) => {
      const key = `${move} ${place}`;
      if (effect.type === 'rewrite') return <Entry key={key} step={effect} place={place} />;
      if (effect.type !== 'halt') return [];
      return (
        <li key={key} className="gh-emo-item" data-light="halted">
          {tellHalt(t, effect)}
        </li>
      );
    }),
  );

  if (entries.length === 0) return <NoSteps />;
  return (
    <ol ref={list} aria-label={t('Log')}>
      {entries}
    </ol>
  );
}

const Entry = memo(function Entry({ step, place }: { step: Rewrite; place: number }): ReactElement {
  const t = useTranslate();
  const { desk } = useEmojinos();
  const isPointed = useDesk(({ pointed }) => pointed === step.cells);
  const { rule, matches, points, cells } = step;
  const point = (): void => {
    desk.setState({ pointed: cells });
  };
  const leave = (): void => {
    desk.setState(({ pointed }) => (pointed === cells ? { pointed: undefined } : {}));
  };

  return (
    <li data-first={place === 1 || undefined}>
      <button
        type="button"
        className="gh-emo-item"
        data-light={isPointed ? 'pointed' : undefined}
        onMouseEnter={point}
        onMouseLeave={leave}
        onFocus={point}
        onBlur={leave}
        onClick={point}
      >
        <span className="gh-emo-number">
          <span className="gh-unseen">{t('Step')} </span>
          {place}
        </span>
        <RuleTiles rule={rule} />
        <b>+{formatNumber(t, points)}</b>
        {points > 0 && (
          <small>
            {t('{count} [point|points]', { count: rule.points })} ×{' '}
            {t('{count} [match|matches]', { count: matches })} ×{' '}
            {t('step {number}', { number: place })}
          </small>
        )}
      </button>
    </li>
  );
});
