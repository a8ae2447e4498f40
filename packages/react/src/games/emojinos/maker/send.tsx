// A puzzle is sent as a link to its config, and a solution as a link to its record. Where the app
// has no address for either, it is a file with the record.
import type { GameRecord } from '@games/core';
import { useState, type ReactElement } from 'react';
import {
  Button,
  download,
  Field,
  phrase,
  useGameUi,
  useTranslate,
  windowOf,
  type GameProps,
} from '../../../kit/index.ts';

export type Links = Pick<GameProps, 'linkTo' | 'linkToReplay'>;

interface SendButtonProps {
  /** It is asked only at a press, since an app may store what it links to. */
  link: (() => Promise<string>) | undefined;
  record: GameRecord;
  /** Of the file, and for the system's share sheet. */
  title: string;
  children: string;
}

/** Opens a phone's share sheet, or else copies the link. Give it a `key` that follows the link. */
export function SendButton({ link, record, title, children }: SendButtonProps): ReactElement {
  const t = useTranslate();
  const view = windowOf(useGameUi().root);
  const [sent, setSent] = useState<{ report?: string; address?: string }>({});

  /** Resolves to the phrase that the player is told. */
  async function deliver(url: string): Promise<string | undefined> {
    const { navigator } = view;
    try {
      if ('share' in navigator && view.matchMedia('(pointer: coarse)').matches) {
        await navigator.share({ title, url });
        return undefined;
      }
      await navigator.clipboard.writeText(url);
      return phrase('The link is copied. Paste it to a friend.');
    } catch (error) {
      // That error is the player closing the sheet.
      return (error as Error).name === 'AbortError'
        ? undefined
        : phrase('Copy this link to a friend.');
    }
  }

  async function send(): Promise<void> {
    if (link) {
      const address = sent.address ?? (await link());
      setSent({ address, report: await deliver(address) });
      return;
    }
    const name = `${title.replace(/[^\p{L}\p{M}\p{N}]+/gu, '-')}.json`;
    download(view.document, new File([JSON.stringify(record)], name, { type: 'application/json' }));
    setSent({ report: phrase('It is saved as a file, which opens under “Your puzzles”.') });
  }

  return (
    <>
      <Button
        primary
        onClick={() => {
          send().catch((error: unknown) => {
            setSent({ report: error instanceof Error ? error.message : String(error) });
          });
        }}
      >
        {children}
      </Button>
      <div className="gh-emo-sent">
        <p className="gh-note" aria-live="polite">
          {sent.report && t(sent.report)}
        </p>
        {sent.address && (
          <Field
            aria-label={t('Link')}
            readOnly
            value={sent.address}
            onFocus={({ target }) => {
              target.select();
            }}
          />
        )}
      </div>
    </>
  );
}
