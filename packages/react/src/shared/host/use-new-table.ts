import { useMemo, useRef } from 'react';
import { createSpeech } from '../frame/speech.ts';
import type { Table } from '../frame/table.ts';
import type { Session } from '../game/session.ts';
import { useLatest } from '../use-latest.ts';
import { useWords } from '../words/use-words.ts';
import type { BoardProps } from './props.ts';

export function useNewTable(session: Session, root: Table['root'], props: BoardProps): Table {
  const { pageKeys = false, readOnly: isReadOnly = false } = props;
  const surface = useRef<HTMLDivElement>(null);
  const words = useLatest(useWords());
  return useMemo(() => {
    const find = (selector: string) => root?.querySelector<HTMLElement>(selector);
    return {
      session,
      root,
      surface,
      pageKeys,
      isReadOnly,
      speech: createSpeech((phrase, values) => words.current(phrase, values)),
      hasFocus: () =>
        pageKeys
          ? !document.activeElement?.closest('[data-keeps-focus]')
          : (root?.matches(':focus-within') ?? false),
      focusPlay() {
        const target =
          find(':is(.gh-end, .gh-pause) .gh-primary:enabled') ??
          find('.gh-surface:not([data-hidden]) [tabindex]');
        (target ?? root)?.focus({ preventScroll: true });
      },
    };
  }, [session, root, pageKeys, isReadOnly, words]);
}
