import type { GameRecord, Rules } from '@games/core';
import { useSelector } from '@xstate/react';
import { dayOfSeed } from 'dailies';
import { useEffect, useId, useMemo, useRef, useState, type ReactElement } from 'react';
import { createPortal } from 'react-dom';
import { startOf } from '../calendar.ts';
import { dailyOf, dayOfBoard, formatDaily } from '../daily/challenge.ts';
import { formatDay, formatNumber } from '../format.ts';
import type { GameEntry } from '../game-list.ts';
import { t } from '../translate.ts';
import { Dialog } from '../ui/dialog.tsx';
import type { Receipt } from './api.ts';
import { getOutbox } from './outbox.ts';
import {
  isValidName,
  isWaiting,
  MAX_NAME_LENGTH,
  postId,
  receiptOf,
  rememberedName,
  rememberName,
  usePosted,
  useWaiting,
} from './posts.ts';

const boardPage = ({ board }: Receipt): string => `../scores/?${new URLSearchParams({ board })}`;

interface PostScoreProps {
  game: GameEntry;
  rules: Rules;
  /** A finished game. */
  record: GameRecord;
  score: number;
  /** What a daily with a twist is ranked by. One that has failed has none. */
  result?: number;
}

/** A button for a game that the server would rank. Nothing is sent until it is pressed. */
export function PostScore({
  game,
  rules,
  record,
  score,
  result,
}: PostScoreProps): ReactElement | null {
  const id = useMemo(() => postId(record), [record]);
  useWaiting();
  const receipt = usePosted((posted) => posted[id]) ?? receiptOf(id);
  const [isOpen, setOpen] = useState(false);
  const [isRanked] = useState(() => {
    const isFailed = dayOfSeed(record.seed) !== undefined && result === undefined;
    const day = isFailed ? undefined : dailyOf(rules, record, Date.now());
    return day ?? (game.leaderboards === 'all' && rules.ranking(record.config, record.version));
  });
  if (!game.leaderboards || !isRanked || record.assisted) return null;

  const dialog = (
    <PostDialog
      record={record}
      score={result === undefined ? game.format(score) : formatDaily(game, result)}
      receipt={receipt}
      onClose={setOpen.bind(null, false)}
    />
  );
  return (
    <>
      {receipt && !isOpen ? (
        <a className="gh-button hub-post" href={boardPage(receipt)}>
          {t('Rank {rank} · Leaderboard', { rank: receipt.rank })}
        </a>
      ) : (
        <button type="button" className="gh-button hub-post" onClick={setOpen.bind(null, true)}>
          {!isOpen && isWaiting(id) ? t('Waiting to be posted') : t('Post score')}
        </button>
      )}
      {isOpen && createPortal(dialog, document.body)}
    </>
  );
}

interface PostDialogProps {
  record: GameRecord;
  /** The formatted score. */
  score: string;
  receipt: Receipt | undefined;
  onClose: () => void;
}

function PostDialog({ record, score, receipt, onClose }: PostDialogProps): ReactElement {
  const day = receipt && dayOfBoard(receipt.board);
  return (
    <Dialog title={t('Post {score}', { score })} onClose={onClose}>
      {receipt ? (
        <>
          <p className="hub-rank" role="status">
            <span>{`${t('Posted, at rank')} `}</span>
            <strong>{formatNumber(receipt.rank)}</strong>
            {day && (
              <span>{` ${t('on the daily board of {day}', { day: formatDay(startOf(day)) })}`}</span>
            )}
          </p>
          <a
            className="gh-button gh-primary"
            href={boardPage(receipt)}
            ref={(link) => link?.focus()}
          >
            {t('See the leaderboard')}
          </a>
        </>
      ) : (
        <Form record={record} />
      )}
    </Dialog>
  );
}

function Form({ record }: { record: GameRecord }): ReactElement {
  const [name, setName] = useState(rememberedName);
  const [submitted, setSubmitted] = useState<'valid' | 'invalid'>();
  const outbox = getOutbox();
  const isPosting = useSelector(outbox, (snapshot) => snapshot.hasTag('posting'));
  const failure = useSelector(outbox, ({ context }) => context.failure);
  const field = useRef<HTMLInputElement>(null);
  const id = useId();
  useEffect(() => {
    // The dialog opens after this effect, and focuses the element with this attribute.
    field.current?.setAttribute('autofocus', '');
  }, []);

  function submit(trimmed: string): void {
    const isValid = isValidName(trimmed);
    setSubmitted(isValid ? 'valid' : 'invalid');
    if (!isValid) return;
    rememberName(trimmed);
    outbox.send({ type: 'post', name: trimmed, record });
  }

  function getStatus(): { text?: string; isError?: true } {
    if (!submitted) return {};
    if (submitted === 'invalid') {
      return {
        text: t('A name has 1 to {most} characters that can be seen.', { most: MAX_NAME_LENGTH }),
        isError: true,
      };
    }
    if (!failure) return { text: t('Posting…') };
    return failure.willRetry
      ? {
          text: t('{cause} Your score waits here, and goes by itself later.', {
            cause: failure.message,
          }),
        }
      : { text: failure.message, isError: true };
  }
  const status = getStatus();

  return (
    <form
      className="hub-post-form"
      onSubmit={(event) => {
        event.preventDefault();
        if (submitted !== 'valid' || !isPosting) submit(name.trim());
      }}
    >
      <label htmlFor={id}>{t('Name')}</label>
      <div className="hub-link">
        <input
          ref={field}
          id={id}
          className="gh-field"
          dir="auto"
          autoComplete="nickname"
          enterKeyHint="send"
          spellCheck={false}
          aria-invalid={status.isError}
          value={name}
          onChange={({ target }) => {
            setName(target.value);
          }}
        />
        <button type="submit" className="gh-button gh-primary">
          {t('Post')}
        </button>
      </div>
      <p className="hub-report" role="status" data-fault={status.isError ? '' : undefined}>
        {status.text}
      </p>
      <p className="gh-note">
        {t('Anyone can then see this name, and watch the game. There is no account.')}
      </p>
    </form>
  );
}
