import type { GameRecord } from '@games/core';
import type { Mistake } from '@games/core/review';
import { useMemo, useRef, useState, type ReactElement, type ReactNode } from 'react';
import { createActor, type ActorRefFrom, type InputFrom, type SnapshotFrom } from 'xstate';
import { useLatest, useLayoutEffect, useSelector } from '../hooks.ts';
import { useTranslate, type Translate } from '../i18n/translate.ts';
import { percentOf } from '../runtime/expert.ts';
import { Button } from '../ui/button.tsx';
import { Chart } from './chart.tsx';
import type { MomentView, ReviewMoment, ReviewResult } from './definition.ts';
import { reviewMachine } from './machine.ts';
import { BadgeIcon, Marks } from './marks.tsx';

type ReviewActor = ActorRefFrom<typeof reviewMachine>;
type Snapshot = SnapshotFrom<typeof reviewMachine>;

/** A position of the game, on its own board. */
export interface StillBoard {
  state: unknown;
  render: (marks: ReactNode) => ReactNode;
}

interface ScreenProps {
  /** It must keep its identity between renders. */
  input: InputFrom<typeof reviewMachine>;
  /** Gives the board at the end of a record. */
  boardAt: (record: GameRecord) => StillBoard;
  onDone?: (result: ReviewResult) => void;
  /** Without it, the moments can only be looked at. */
  onTryAgain?: (record: GameRecord) => void;
}

/** Reviews a game for as long as it is mounted. */
export function ReviewScreen({ input, onDone, ...rest }: ScreenProps): ReactElement | undefined {
  const [actor, setActor] = useState<ReviewActor>();
  const report = useLatest(onDone);

  useLayoutEffect(() => {
    const started = createActor(reviewMachine, { input });
    let reported: object | undefined;
    started.subscribe(({ value, context: { record, review, judge } }) => {
      if (value !== 'done' || review === reported || review.accuracy === undefined) return;
      reported = review;
      report.current?.({ record, accuracy: review.accuracy, judge });
    });
    setActor(started.start());
    return () => {
      started.stop();
    };
  }, [input, report]);

  return actor && <Results actor={actor} {...rest} />;
}

function Results(props: Omit<ScreenProps, 'input'> & { actor: ReviewActor }): ReactElement {
  const { actor, boardAt, onTryAgain } = props;
  const t = useTranslate();
  const snapshot = useSelector(actor, (now) => now);
  const { record, definition, review, chosen } = snapshot.context;
  const { moments, accuracy } = review;
  const isBusy = snapshot.matches('waiting') || snapshot.matches('judging');

  // Each answer of the worker is a new copy, which must not draw the same moment again.
  const shown = useSelector(
    actor,
    ({ context }) => context.chosen ?? context.review.moments[0],
    (a, b) => a?.index === b?.index && a?.cost === b?.cost,
  );
  const before = useMemo(() => (shown ? upTo(record, shown.index) : record), [record, shown]);
  const board = useMemo(() => boardAt(before), [boardAt, before]);
  const view = useMemo(
    () => shown && (definition.describe ?? describePlainly)(t, { ...shown, state: board.state }),
    [definition, t, shown, board],
  );

  function choose(moment: Mistake | undefined): void {
    if (moment) actor.send({ type: 'choose', moment });
  }
  const index = shown?.index ?? 0;
  const next = moments.find((moment) => moment.index > index) ?? moments[0];
  const previous = moments.findLast((moment) => moment.index < index) ?? moments.at(-1);
  const hasOthers = moments.some((moment) => moment.index !== index);

  return (
    <div className="gh-review" data-review={snapshot.value}>
      <div className="gh-review-summary">
        <p>
          <strong>{accuracy === undefined ? '–' : formatAccuracy(t, accuracy)}</strong>{' '}
          <span className="gh-note">{t('Accuracy')}</span>
        </p>
        <Chart review={review} length={record.moves.length} shown={shown} onChoose={choose} />
        <Status actor={actor} snapshot={snapshot} isBusy={isBusy} />
      </div>
      {board.render(view && <Marks view={view} />)}
      <div
        className="gh-review-moment"
        aria-live={isBusy && !chosen ? 'off' : 'polite'}
        aria-atomic
      >
        {shown && view ? (
          <>
            <p>
              <span className="gh-note">{t('Move {number}', { number: shown.index + 1 })}</span>{' '}
              <strong>{view.cost}</strong>
            </p>
            {(['played', 'best'] as const).map((side) => (
              <p key={side}>
                <BadgeIcon side={side} />
                <span>
                  {side === 'played'
                    ? t('Played: {move}', { move: view[side].text })
                    : t('Better: {move}', { move: view[side].text })}
                </span>{' '}
                <span className="gh-unseen">{view[side].spoken}</span>
              </p>
            ))}
          </>
        ) : (
          snapshot.matches('done') && <strong>{t('No mistakes found')}</strong>
        )}
      </div>
      <div className="gh-review-buttons">
        {hasOthers && (
          <Button
            icon="up"
            aria-label={t('Previous moment')}
            onClick={choose.bind(null, previous)}
          />
        )}
        {shown && onTryAgain && (
          <Button primary onClick={onTryAgain.bind(null, { ...before, assisted: true })}>
            {t('Try again from here')}
          </Button>
        )}
        {hasOthers && (
          <Button icon="down" aria-label={t('Next moment')} onClick={choose.bind(null, next)} />
        )}
      </div>
    </div>
  );
}

/** Rounded down, so that only flawless play has 100. */
const formatAccuracy = (t: Translate, accuracy: number): string =>
  t('{percent}%', { percent: Math.floor(accuracy) });

/** The game as it stood when the move at `index` was played. */
const upTo = (record: GameRecord, index: number): GameRecord => ({
  ...record,
  moves: record.moves.slice(0, index),
  ticks: record.moves[index]?.[0] ?? record.ticks,
});

function describePlainly(t: Translate, { played, best, cost }: ReviewMoment): MomentView {
  const viewOf = (move: unknown) => ({
    text: typeof move === 'string' ? move : JSON.stringify(move),
  });
  return {
    cost: t('It cost {cost}', { cost: Number(cost.toPrecision(3)) }),
    played: viewOf(played.move),
    best: viewOf(best.move),
  };
}

/** One line under the chart, with the one thing that can be done about it. */
function Status(props: { actor: ReviewActor; snapshot: Snapshot; isBusy: boolean }): ReactElement {
  const { actor, snapshot, isBusy } = props;
  const t = useTranslate();
  const { record, definition, review, expert, judge, hasExpert } = snapshot.context;
  const fetched = useSelector(expert, percentOf);
  const judged = review.costs.length;
  const isDone = snapshot.matches('done');

  const total = review.costs.reduce((sum, cost) => sum + cost, 0);
  const lines = {
    waiting: undefined,
    judging: t('Reviewing… {percent}%', {
      percent: Math.floor((100 * judged) / (record.moves.length || 1)),
    }),
    done:
      judge === 'expert'
        ? t('Judged by the expert')
        : ((total > 0 ? definition.describeTotal?.(t, total) : undefined) ??
          t('Judged by the bot')),
    stopped: t('Stopped after {count} [move|moves]', { count: judged }),
    failed: t('The review failed'),
  };
  const isFetching = fetched !== undefined && (isDone || snapshot.matches('waiting'));
  const line = [
    lines[snapshot.value],
    isFetching && t('Fetching the expert… {percent}%', { percent: fetched }),
  ];
  const hasBetter = hasExpert && judge === 'bot';

  const hasButton = !isDone || hasBetter;

  // The focus would be lost with the button.
  const status = useRef<HTMLDivElement>(null);
  const wasFocused = useRef(false);
  useLayoutEffect(() => {
    if (!hasButton && wasFocused.current) status.current?.focus();
  }, [hasButton]);

  const outcome =
    isDone && review.accuracy !== undefined
      ? t('Accuracy {percent}%', { percent: Math.floor(review.accuracy) })
      : lines[snapshot.value];

  return (
    <div className="gh-note" ref={status} tabIndex={-1}>
      <span>{line.filter(Boolean).join(' · ')}</span>
      {/* A screen reader hears how it ended, and not each percent. */}
      <span className="gh-unseen" aria-live="polite">
        {isBusy ? '' : outcome}
      </span>
      {hasButton && (
        <Button
          quiet
          onFocus={() => (wasFocused.current = true)}
          onBlur={() => (wasFocused.current = false)}
          onClick={() => {
            actor.send({ type: isBusy ? 'cancel' : 'again' });
          }}
        >
          {isBusy ? t('Cancel') : hasBetter ? t('Ask the expert') : t('Try again')}
        </Button>
      )}
    </div>
  );
}
