import type { GameRecord } from '@games/core';
import { useEffect, useId, useRef, useState, type ReactElement } from 'react';
import { formatNumber } from '../figures.ts';
import { Dialog } from '../parts/dialog.tsx';
import { Unreached, type Receipt } from './api.ts';
import { post } from './outbox.ts';
import { rememberedName, rememberName } from './posts.ts';

const MAX_NAME_LENGTH = 24;
const SEEN = /[^\p{Default_Ignorable_Code_Point}\p{Z}\p{M}\p{Cf}\u2800]/u;
const UNFIT = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]|\p{M}{16}/u;

export const boardPage = ({ board }: Receipt): string =>
  `../scores/?${new URLSearchParams({ board })}`;

interface PostDialogProps {
  record: GameRecord;
  /** The score, in words. */
  figure: string;
  receipt: Receipt | undefined;
  onClose: () => void;
}

export function PostDialog({ record, figure, receipt, onClose }: PostDialogProps): ReactElement {
  return (
    <Dialog title={`Post ${figure}`} onClose={onClose}>
      {receipt ? (
        <>
          <p className="hub-rank" role="status">
            Posted, at rank <strong>{formatNumber(receipt.rank)}</strong>
          </p>
          <a
            className="gh-button gh-primary"
            href={boardPage(receipt)}
            ref={(link) => link?.focus()}
          >
            See the leaderboard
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
  const [news, setNews] = useState<{ text: string; isFault?: boolean; isBusy?: boolean }>();
  const field = useRef<HTMLInputElement>(null);
  const id = useId();
  useEffect(() => {
    // The dialog opens after this effect, and takes the focus to what is marked so.
    field.current?.setAttribute('autofocus', '');
  }, []);

  async function send(chosen: string): Promise<void> {
    // The server has the last word, but may not be asked for days.
    const { length } = [...new Intl.Segmenter().segment(chosen)];
    if (!SEEN.test(chosen) || UNFIT.test(chosen) || length > MAX_NAME_LENGTH) {
      setNews({
        text: `A name has 1 to ${MAX_NAME_LENGTH} characters that can be seen.`,
        isFault: true,
      });
      return;
    }
    rememberName(chosen);
    setNews({ text: 'Posting…', isBusy: true });
    try {
      await post(chosen, record);
    } catch (error) {
      const { message } = error as Error;
      const isKept = error instanceof Unreached;
      setNews({
        text: isKept ? `${message} Your score waits here, and goes by itself later.` : message,
        isFault: !isKept,
      });
    }
  }

  return (
    <form
      className="hub-post-form"
      onSubmit={(event) => {
        event.preventDefault();
        if (!news?.isBusy) void send(name.trim());
      }}
    >
      <label htmlFor={id}>Name</label>
      <div className="hub-link">
        <input
          ref={field}
          id={id}
          className="gh-field"
          dir="auto"
          autoComplete="nickname"
          enterKeyHint="send"
          spellCheck={false}
          aria-invalid={news?.isFault}
          value={name}
          onChange={({ target }) => {
            setName(target.value);
          }}
        />
        <button type="submit" className="gh-button gh-primary">
          Post
        </button>
      </div>
      <p className="hub-report" role="status" data-fault={news?.isFault ? '' : undefined}>
        {news?.text}
      </p>
      <p className="gh-note">
        Anyone can then see this name, and watch the game. There is no account.
      </p>
    </form>
  );
}
