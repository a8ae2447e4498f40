import { useSelector } from '@xstate/react';
import { useContext, useId, useRef, useState, type ReactElement, type ReactNode } from 'react';
import { useLayoutEffect } from '../use-layout-effect.ts';
import { formatNumber } from '../words/translate.ts';
import { useWords } from '../words/use-words.ts';
import { BestNote } from './best-note.tsx';
import { Button } from './button.tsx';
import { Confetti } from './confetti.tsx';
import { AtEndContext, useTable } from './table.ts';
import { useOverlayFocus } from './use-overlay-focus.ts';
import { useIsAssisted } from './use-scores.ts';

interface EndScreenProps {
  title: string;
  /** A small picture of the result. */
  emblem?: ReactNode;
  /** In place of the score: a `strong` figure, and a `span` under it. */
  result?: ReactNode;
  /** Whether confetti falls. It does after a win, if left out. */
  isFestive?: boolean;
  /** The ways on. The primary one gets the focus. */
  children: ReactNode;
}

export function EndScreen(props: EndScreenProps): ReactElement {
  const t = useWords();
  const { title, emblem, result, isFestive, children } = props;
  const { session } = useTable();
  const { rules, actor, motion } = session;
  const isWon = useSelector(actor, ({ context }) => rules.status(context.state) === 'won');
  const screen = useOverlayFocus();
  const card = useRef<HTMLDivElement>(null);
  const atEnd = useContext(AtEndContext);
  const isAssisted = useIsAssisted();
  const id = useId();
  const [isPeeking, setPeeking] = useState(false);

  useLayoutEffect(
    () =>
      motion.flourish((animate) => {
        animate(screen.current, { opacity: [0, 1] }, { duration: 350 });
        animate(card.current, { transform: ['translateY(12%)', 'none'] }, { duration: 350 });
      }),
    [motion, screen],
  );

  return (
    <div
      ref={screen}
      className="gh-end"
      data-peeking={isPeeking || undefined}
      role="dialog"
      aria-labelledby={`${id}-title`}
      aria-describedby={`${id}-result`}
    >
      <div ref={card} className="gh-end-card">
        {emblem}
        <h2 id={`${id}-title`}>{title}</h2>
        <p id={`${id}-result`}>{result ?? <Score />}</p>
        {isAssisted && <small>{t('Assisted by undo, a hint or a bot')}</small>}
        {atEnd}
        <div className="gh-end-actions">{children}</div>
      </div>
      <Button
        icon="eye"
        className="gh-peek"
        aria-label={t('Show the board')}
        aria-pressed={isPeeking}
        onClick={() => {
          setPeeking(!isPeeking);
        }}
      />
      {(isFestive ?? isWon) && <Confetti />}
    </div>
  );
}

function Score(): ReactElement {
  const t = useWords();
  const { rules, actor } = useTable().session;
  const { state, record } = useSelector(actor, ({ context }) => context);
  const score = rules.score(state);

  return (
    <>
      <strong>{formatNumber(t, score)}</strong>{' '}
      <span>
        {t('{count} [move|moves]', { count: record.moves.length })}
        <BestNote score={score} lead=" · " />
      </span>
    </>
  );
}
