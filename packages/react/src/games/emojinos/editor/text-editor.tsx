import { useRef, type ReactElement } from 'react';
import { useTranslate } from '../../../kit/index.ts';
import { useEmojinos } from '../desk/game.ts';
import type { DraftInHand } from './use-draft.ts';

/** A paste with more lines is past the limits anyway. */
const MOST_NUMBERED = 5000;

/** @param status The id of the element that lists the text's faults. */
export function TextEditor(props: DraftInHand & { status: string }): ReactElement {
  const t = useTranslate();
  const { text, lines, faults, write, status } = props;
  const gutter = useRef<HTMLDivElement>(null);
  const { actor } = useEmojinos();
  /** The game that this field last started. Typing on amends it. */
  const typedInto = useRef<object>(undefined);
  const faulty = new Set(lines.flatMap((each) => ('causes' in each ? each.line : [])));
  const numbers = text
    .split('\n', MOST_NUMBERED)
    .map((_, index) => `${faulty.has(index + 1) ? '✕ ' : ''}${index + 1}`);

  return (
    <>
      <div className="gh-emo-text">
        <div ref={gutter} aria-hidden="true">
          {numbers.join('\n')}
        </div>
        <textarea
          className="gh-field"
          aria-label={t('Rules as text')}
          aria-invalid={faults.length > 0}
          aria-describedby={status}
          autoCapitalize="off"
          autoCorrect="off"
          spellCheck={false}
          wrap="off"
          value={text}
          onChange={({ target }) => {
            const { record } = actor.getSnapshot().context;
            write(target.value, record === typedInto.current);
            const now = actor.getSnapshot().context.record;
            if (now !== record) typedInto.current = now;
          }}
          onScroll={({ currentTarget }) => {
            if (gutter.current) gutter.current.scrollTop = currentTarget.scrollTop;
          }}
        />
      </div>
      <p className="gh-note">
        {t('One rule a line, such as')} <code>🌱 🌧️ -&gt; 🌻 . +1</code>.{' '}
        {t(
          'A dot is an empty cell, and 🟥 is any tile. A rule may begin with up, down, left, right, horizontal or vertical.',
        )}
      </p>
    </>
  );
}
