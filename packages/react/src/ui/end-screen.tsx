import {
  useContext,
  useEffect,
  useId,
  useRef,
  useState,
  type ReactElement,
  type ReactNode,
} from 'react';
import { useLayoutEffect, useSelector } from '../hooks.ts';
import { formatNumber, useTranslate } from '../i18n/translate.ts';
import { scatter } from '../motion/motion.ts';
import { useIsAssisted, useIsWatched } from './assistance.tsx';
import { Button } from './button.tsx';
import { AtEndContext, OpenReviewContext, useMountedGame, useOverlayFocus } from './context.ts';
import { useControls } from './controls.ts';
import type { Format } from './score-lists.tsx';
import { useBest, useRanking } from './scoreboard.tsx';

interface EndScreenProps {
  title: string;
  /** A small picture of the result. */
  emblem?: ReactNode;
  /** In place of the score: a `strong` figure, and a `span` under it. */
  result?: ReactNode;
  /** Whether confetti falls. It does after a win, if left out, and never for the bot. */
  isFestive?: boolean;
  /** For a game that the bot has played in, in place of the line that says it earns nothing. */
  botNote?: string;
  /** Buttons, such as `Play again`. The primary one gets the focus. */
  children: ReactNode;
}

export function EndScreen(props: EndScreenProps): ReactElement {
  const t = useTranslate();
  const { title, emblem, result, isFestive, botNote, children } = props;
  const { session } = useMountedGame();
  const { rules, actor, motion } = session;
  const isWon = useSelector(actor, ({ context }) => rules.status(context.state) === 'won');
  const screen = useOverlayFocus();
  const card = useRef<HTMLDivElement>(null);
  const atEnd = useContext(AtEndContext);
  const openReview = useContext(OpenReviewContext);
  const isAssisted = useIsAssisted();
  const isWatched = useIsWatched();
  const { allHelp } = useControls();
  const id = useId();
  const [isPeeking, setPeeking] = useState(false);

  useLayoutEffect(
    () =>
      motion.playDecorative((animate) => {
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
        <h2 id={`${id}-title`}>{isWatched && isWon ? t('Finished with the bot') : title}</h2>
        <p id={`${id}-result`}>{result ?? <Score />}</p>
        {isAssisted && (
          <small>
            {isWatched
              ? (botNote ?? t('The bot played, so this game earns nothing'))
              : allHelp
                ? t('Assisted by undo, a hint or a bot')
                : t('Assisted')}
          </small>
        )}
        {atEnd}
        <div className="gh-end-actions">
          {openReview && <Button onClick={openReview}>{t('Review')}</Button>}
          {children}
        </div>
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
      {(isFestive ?? isWon) && !isWatched && <Confetti />}
    </div>
  );
}

function Score(): ReactElement {
  const t = useTranslate();
  const { rules, actor } = useMountedGame().session;
  const { state, record } = useSelector(actor, ({ context }) => context);
  const score = rules.score(state);

  return (
    <>
      <strong>{formatNumber(t, score)}</strong>
      <span>
        <span>{t('{count} [move|moves]', { count: record.moves.length })}</span>
        <BestNote score={score} lead=" · " />
      </span>
    </>
  );
}

interface BestNoteProps extends Format {
  score: number;
  /** Comes before the note, if there is one. */
  lead?: string;
}

/** Compares a final score with the player's best. A custom game has no such note. */
export function BestNote({ score, lead, format }: BestNoteProps): ReactElement | null {
  const t = useTranslate();
  const best = useBest(useRanking());
  const isAssisted = useIsAssisted();
  if (best === undefined) return null;
  return (
    <>
      <span>{lead}</span>
      {best === score && !isAssisted ? (
        <em>{t('Your best yet')}</em>
      ) : (
        <span>{t('Best {score}', { score: format?.(best) ?? best })}</span>
      )}
    </>
  );
}

const PIECES = 42;

/** It falls once. At rest it cannot be seen. */
function Confetti(): ReactElement {
  const { motion } = useMountedGame().session;
  const container = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    const pieces = [...(container.current?.children ?? [])] as HTMLElement[];
    return motion.playDecorative((animate) => {
      pieces.forEach((piece, index) => {
        const x = scatter(index) * 100;
        const drift = scatter(index, 0.414) * 30 - 15;
        const transform = [
          `translate(${x}cqw, -6cqh) rotate(0deg)`,
          `translate(${x + drift}cqw, 106cqh) rotate(${drift * 50}deg)`,
        ];
        const duration = 1000 + scatter(index, 0.732) * 600;
        const delay = scatter(index, 0.236) * 350;
        animate(piece, { transform }, { duration, delay, ease: [0.3, 0.2, 0.7, 1] });
      });
    });
  }, [motion]);

  return (
    <div ref={container} className="gh-confetti" aria-hidden="true">
      {Array.from({ length: PIECES }, (_, index) => (
        <i key={index} />
      ))}
    </div>
  );
}

// In milliseconds.
const END_DELAY = 750;
const QUIET = 500;

/**
 * Whether a clocked game's end screen may come. It waits for the board's last animation, and then
 * until the controls are quiet, so that a player who is still hammering them presses no button.
 *
 * @param controls Has the time of the latest press, on the game's clock.
 */
export function useEndDelay(controls: { readonly lastPressAt: number }): boolean {
  const { actor, clock } = useMountedGame().session;
  const [isReady, setReady] = useState(
    () => actor.getSnapshot().context.cause !== 'tick' || clock.rate === 0,
  );

  useEffect(() => {
    let timer = clock.setTimeout(function check() {
      const left = controls.lastPressAt + QUIET - clock.now();
      if (left > 0) timer = clock.setTimeout(check, left);
      else setReady(true);
    }, END_DELAY);
    return () => {
      clock.clearTimeout(timer);
    };
  }, [clock, controls]);
  return isReady;
}
