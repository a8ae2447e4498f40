import { useId, useState, type ReactElement } from 'react';
import { Button, phrase, useTranslate } from '../../../kit/index.ts';
import { Library, type EditorProps } from './library.tsx';
import { TextEditor } from './text-editor.tsx';
import { TileEditor } from './tile-editor.tsx';
import { useDraft } from './use-draft.ts';

const VIEWS = [phrase('Tiles'), phrase('Text'), phrase('Keep and share')] as const;

/** Rules as tiles and as text. Both are views of one text, so they cannot drift apart. */
export function Editor(props: EditorProps): ReactElement {
  const t = useTranslate();
  const draft = useDraft();
  const [view, setView] = useState<(typeof VIEWS)[number]>('Tiles');
  const status = useId();
  const { faults, lines } = draft;

  return (
    <>
      <div className="gh-emo-views" role="group" aria-label={t('View')}>
        {VIEWS.map((name) => (
          <Button key={name} quiet aria-pressed={name === view} onClick={setView.bind(null, name)}>
            {t(name)}
          </Button>
        ))}
      </div>
      <div className="gh-emo-editor">
        {view === 'Tiles' && <TileEditor {...draft} />}
        {view === 'Keep and share' && <Library {...draft} {...props} />}
        {view === 'Text' && <TextEditor {...draft} status={status} />}
      </div>
      <div id={status} className="gh-emo-faults" aria-live="polite">
        {faults.length === 0 ? (
          <p className="gh-note">{t('{count} [rule|rules] in play.', { count: lines.length })}</p>
        ) : (
          <>
            <ul aria-label={t('Errors')} tabIndex={0}>
              {faults.map((fault) => (
                <li key={fault}>{t(fault)}</li>
              ))}
            </ul>
            <p className="gh-note">
              {t('{count} [error|errors]. The last good rules stay in play.', {
                count: faults.length,
              })}
            </p>
          </>
        )}
      </div>
    </>
  );
}
