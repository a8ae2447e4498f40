import { useId, useRef, useState, type ReactElement } from 'react';
import {
  Button,
  phrase,
  useGameUi,
  useLayoutEffect,
  useRootAttribute,
  useTranslate,
  windowOf,
} from '../../../kit/index.ts';
import { useEmojinos } from '../controller.ts';
import { translateError } from './errors.ts';
import { Library } from './library.tsx';
import { TileEditor } from './tile-editor.tsx';
import { useDraft, type EditableDraft } from './use-draft.ts';
import type { SandboxProps } from './work.ts';

/** Holds the rule editor. It is not modal, so that the board can be played beside it. */
export default function Drawer(props: SandboxProps): ReactElement {
  const t = useTranslate();
  const { store } = useEmojinos();
  const { focusPlay } = useGameUi();
  const dialog = useRef<HTMLDialogElement>(null);
  const title = useId();

  useLayoutEffect(() => {
    dialog.current?.focus({ preventScroll: true });
  }, []);

  useRootAttribute('data-editing', '');

  function close(): void {
    store.setState({ isEditing: false });
    // On a small screen the board is hidden until the drawer has gone.
    windowOf(dialog.current).requestAnimationFrame(focusPlay);
  }

  return (
    <dialog
      ref={dialog}
      open
      tabIndex={-1}
      className="gh-emo-drawer"
      aria-labelledby={title}
      onKeyDown={({ key }) => {
        if (key === 'Escape') close();
      }}
    >
      <div className="gh-emo-drawer-head">
        <h2 id={title}>{t('Edit rules')}</h2>
        <Button primary onClick={close}>
          {t('Done')}
        </Button>
      </div>
      <Editor {...props} />
    </dialog>
  );
}

const TABS = [phrase('Tiles'), phrase('Text'), phrase('Keep and share')] as const;

/** Rules as tiles and as text. Both tabs edit one text, so they always agree. */
function Editor(props: SandboxProps): ReactElement {
  const t = useTranslate();
  const draft = useDraft(props.config);
  const [tab, setTab] = useState<(typeof TABS)[number]>(draft.errors[0] ? 'Text' : 'Tiles');
  const status = useId();
  const { errors, lines } = draft;

  return (
    <>
      <div className="gh-emo-views" role="group" aria-label={t('View')}>
        {TABS.map((name) => (
          <Button key={name} quiet aria-pressed={name === tab} onClick={setTab.bind(null, name)}>
            {t(name)}
          </Button>
        ))}
      </div>
      <div className="gh-emo-editor">
        {tab === 'Tiles' && <TileEditor {...draft} />}
        {tab === 'Keep and share' && <Library {...draft} linkTo={props.linkTo} />}
        {tab === 'Text' && <TextEditor {...draft} status={status} />}
      </div>
      <div id={status} className="gh-emo-faults" aria-live="polite">
        {errors.length === 0 ? (
          <p className="gh-note">{t('{count} [rule|rules] in play.', { count: lines.length })}</p>
        ) : (
          <>
            <ul aria-label={t('Errors')} tabIndex={0}>
              {errors.map((error) => (
                <li key={error}>{translateError(t, error)}</li>
              ))}
            </ul>
            <p className="gh-note">
              {t('{count} [error|errors]. The last good rules stay in play.', {
                count: errors.length,
              })}
            </p>
          </>
        )}
      </div>
    </>
  );
}

/** A paste with more lines is past the limits anyway. */
const MAX_LINE_NUMBERS = 5000;

/** @param status The id of the element that lists the text's errors. */
function TextEditor(props: EditableDraft & { status: string }): ReactElement {
  const t = useTranslate();
  const { text, lines, errors, write, status } = props;
  const gutter = useRef<HTMLDivElement>(null);
  const { actor } = useEmojinos();
  /** The position that this field last started. Further typing amends it. */
  const typedInto = useRef<object>(undefined);
  const badLines = new Set(lines.flatMap((each) => ('causes' in each ? each.line : [])));
  const numbers = text
    .split('\n', MAX_LINE_NUMBERS)
    .map((_, index) => `${badLines.has(index + 1) ? '✕ ' : ''}${index + 1}`);

  return (
    <>
      <div className="gh-emo-text">
        <div ref={gutter} aria-hidden="true">
          {numbers.join('\n')}
        </div>
        <textarea
          className="gh-field"
          aria-label={t('Rules as text')}
          aria-invalid={errors.length > 0}
          aria-describedby={status}
          autoCapitalize="off"
          autoCorrect="off"
          spellCheck={false}
          wrap="off"
          value={text}
          onChange={({ target }) => {
            const { state } = actor.getSnapshot().context;
            write(target.value, state === typedInto.current);
            const now = actor.getSnapshot().context.state;
            if (now !== state) typedInto.current = now;
          }}
          onScroll={({ currentTarget }) => {
            if (gutter.current) gutter.current.scrollTop = currentTarget.scrollTop;
          }}
        />
      </div>
      <p className="gh-note">
        <span>{`${t('One rule a line, such as')} `}</span>
        <code>🌱 🌧️ -&gt; 🌻 . +1</code>
        <span>{`. ${t(
          'A dot is an empty cell, and 🟥 is any tile. A rule may begin with up, down, left, right, horizontal or vertical.',
        )}`}</span>
      </p>
    </>
  );
}
