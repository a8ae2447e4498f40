import type { Rewrite } from '@games/emojinos';
import { memo, useRef, type ReactElement } from 'react';
import { formatNumber, useLayoutEffect, useTranslate } from '../../../kit/index.ts';
import { useEmojinos, useSnapshot, useUiStore } from '../controller.ts';
import { scrollWithin } from '../lists.ts';
import { readHalt } from '../speech.ts';
import { RuleTiles } from './rule.tsx';

/** The steps of the latest chains, as far as they have been shown. */
export function LogSteps({ placeholder }: { placeholder: ReactElement }): ReactElement {
  const t = useTranslate();

  const log = useUiStore((ui) => ui.log);
  const isOpen = useUiStore((ui) => ui.isLogOpen);
  const playing = useSnapshot(({ context }) => context.effects);
  const shown = useSnapshot(({ context }) => context.shown);
  const list = useRef<HTMLOListElement>(null);

  useLayoutEffect(() => scrollWithin(list.current, 'li:last-child'), [log, shown, isOpen]);

  const entries = log.flatMap(([move, effects]) =>
    effects.slice(0, effects === playing ? shown : undefined).flatMap((effect, index) => {
      const key = `${move} ${index}`;
      if (effect.type === 'rewrite') return <Entry key={key} step={effect} index={index} />;
      if (effect.type !== 'halt') return [];
      return (
        <li key={key} className="gh-emo-item" data-light="halted">
          {readHalt(t, effect)}
        </li>
      );
    }),
  );

  if (entries.length === 0) return placeholder;
  return (
    <ol ref={list} aria-label={t('Log')}>
      {entries}
    </ol>
  );
}

const Entry = memo(function Entry({ step, index }: { step: Rewrite; index: number }): ReactElement {
  const t = useTranslate();
  const { store } = useEmojinos();
  const isPointed = useUiStore(({ logCells }) => logCells === step.cells);
  const { rule, matches, points, cells } = step;
  const point = (): void => {
    store.setState({ logCells: cells });
  };
  const leave = (): void => {
    store.setState(({ logCells }) => (logCells === cells ? { logCells: undefined } : {}));
  };

  return (
    <li data-first={index === 1 || undefined}>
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
          <span className="gh-unseen">{`${t('Step')} `}</span>
          <span>{index}</span>
        </span>
        <RuleTiles rule={rule} />
        <b>{`+${formatNumber(t, points)}`}</b>
        {points > 0 && (
          <small>
            {`${t('{count} [point|points]', { count: rule.points })} × ${t('{count} [match|matches]', { count: matches })} × ${t('step {number}', { number: index })}`}
          </small>
        )}
      </button>
    </li>
  );
});
