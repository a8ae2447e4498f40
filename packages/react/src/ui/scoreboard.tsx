import type { Ranking } from '@games/core';
import { useRef, type ReactElement, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { useLayoutEffect, useSelector } from '../hooks.ts';
import { formatNumber, useTranslate } from '../i18n/translate.ts';
import { useAnimation, type Timing } from '../motion/motion.ts';
import type { ScoreEntry } from '../storage/scores.ts';
import { watchOtherTabs } from '../storage/web-storage.ts';
import { useIsAssisted } from './assistance.tsx';
import { useMountedGame } from './context.ts';

interface ScoreboardProps {
  score: number;
  gain?: Gain;
  /** A `dd` beside the score, such as a goal. */
  children?: ReactNode;
}

export function Scoreboard({ score, gain, children }: ScoreboardProps): ReactElement {
  const t = useTranslate();
  const ranking = useRanking();
  const isClocked = useMountedGame().session.rules.tick !== undefined;
  // A clocked game's score can fall again, so it is no best until it is entered.
  const counted = useIsAssisted() || isClocked ? 0 : score;
  const best = useScores(ranking, (list) =>
    // Where less is better, a score counts only at the end.
    ranking?.best === 'lowest' ? bestOf(list) : Math.max(bestOf(list) ?? 0, counted),
  );

  return (
    <dl className="gh-scores">
      <ScoreBox name={t('Score')} figure={formatNumber(t, score)}>
        {children}
        <FloatingGain gain={gain} />
      </ScoreBox>
      {ranking && (
        <ScoreBox name={t('Best')} figure={best === undefined ? '–' : formatNumber(t, best)} />
      )}
    </dl>
  );
}

interface ScoreBoxProps {
  name: string;
  figure: string;
  /** It is this player's turn. */
  isCurrent?: boolean;
  children?: ReactNode;
}

/** One figure in a `dl.gh-scores`. */
export function ScoreBox({ name, figure, isCurrent, children }: ScoreBoxProps): ReactElement {
  return (
    <div className="gh-score" aria-current={isCurrent}>
      <dt>{name}</dt>
      <dd className="gh-figure" data-long={figure.length > 7 || undefined}>
        {figure}
      </dd>
      {children}
    </div>
  );
}

/** Points just won. Each new object counts, even with the same points as the last. */
export interface Gain {
  points: number;
}

const RISE = [
  'translateY(0) scale(1)',
  'translateY(-1.1em) scale(1)',
  'translateY(-1.3em) scale(0)',
];
const TIMING = { duration: 700, times: [0, 0.8, 1] };

// In milliseconds.
const ADDS_WITHIN = TIMING.duration * 0.7;
/** Points that come this soon after the last start a streak. */
const STREAK_WITHIN = 200;

/**
 * Floats points up from the score. Those won while it is still rising add to its number. In a streak
 * it waits at the top for the last, where it is easier to read and costs no animation.
 */
export function FloatingGain({ gain }: { gain: Gain | undefined }): ReactElement {
  const { session, t } = useMountedGame();
  const { motion, clock } = session;
  const playAnimation = useAnimation(motion);
  const label = useRef<HTMLSpanElement>(null);
  const shown = useRef({ points: 0, since: -Infinity, lastAt: -Infinity });
  const streakEnd = useRef<ReturnType<typeof clock.setTimeout>>(undefined);

  // Another game's clock starts again from 0.
  useLayoutEffect(() => {
    shown.current = { points: 0, since: -Infinity, lastAt: -Infinity };
    label.current?.removeAttribute('data-streak');
    return () => {
      if (streakEnd.current) clock.clearTimeout(streakEnd.current);
    };
  }, [clock]);

  useLayoutEffect(() => {
    const element = label.current;
    if (!gain || !element) return;
    function float(transform: string[], timing: Timing): void {
      element?.removeAttribute('data-streak');
      playAnimation((animate) => {
        animate(element, { transform }, timing);
      });
    }

    const now = clock.now();
    const isClose = now - shown.current.lastAt < STREAK_WITHIN;
    if (element.hasAttribute('data-streak') || (isClose && !motion.isReduced)) {
      // An empty group ends the rise.
      playAnimation(() => undefined);
      element.toggleAttribute('data-streak', true);
      if (streakEnd.current) clock.clearTimeout(streakEnd.current);
      streakEnd.current = clock.setTimeout(() => {
        float(RISE.slice(1), { duration: 140 });
      }, ADDS_WITHIN);
    } else if (now - shown.current.since >= ADDS_WITHIN) {
      shown.current = { points: 0, since: now, lastAt: now };
      float(RISE, TIMING);
    }
    shown.current.lastAt = now;
    shown.current.points += gain.points;
    // Set here, because the text must outlive `gain`, which the next move takes away.
    element.dataset.points = `+${formatNumber(t, shown.current.points)}`;
  }, [clock, motion, playAnimation, gain, t]);

  return (
    <dd className="gh-gain" aria-hidden="true">
      <span ref={label} />
    </dd>
  );
}

/** The list that the game in play counts on. A custom game has none, nor has a read-only or live one. */
export function useRanking(): Ranking | undefined {
  const { session, isReadOnly, isLive } = useMountedGame();
  return useSelector(
    session.actor,
    ({ context: { record } }) =>
      isReadOnly || isLive ? undefined : session.rules.ranking(record.config, record.version),
    (a, b) => a?.board === b?.board,
  );
}

const NONE: ScoreEntry[] = [];

/** Reads a score list, best first, through `select`. It follows what other tabs add. */
export function useScores<T>(ranking: Ranking | undefined, select: (list: ScoreEntry[]) => T): T {
  const { scores } = useMountedGame().session;
  const { board, best } = ranking ?? {};

  useLayoutEffect(() => {
    if (!board || !best) return undefined;
    const refresh = (): void => {
      scores.getState().update({ board, best });
    };
    refresh();
    return watchOtherTabs(refresh);
  }, [scores, board, best]);

  return useStore(scores, ({ lists }) => select((board ? lists[board] : undefined) ?? NONE));
}

/** An assisted game is never the best. */
const bestOf = (list: ScoreEntry[]): number | undefined =>
  list.find(({ assisted }) => !assisted)?.score;

export function useBest(ranking: Ranking | undefined): number | undefined {
  return useScores(ranking, bestOf);
}
