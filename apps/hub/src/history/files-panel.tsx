import { useMachine } from '@xstate/react';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import { phrase, t } from '../translate.ts';
import { exportedPaths } from './export.ts';
import { filesMachine } from './files-machine.ts';
import { askToPersist, isPersisted } from './persistence.ts';

/** Exports and imports everything that is stored, and opens replay files. */
export function FilesPanel({ hasGames }: { hasGames: boolean }): ReactElement {
  const picker = useRef<HTMLInputElement>(null);
  const [snapshot, send] = useMachine(filesMachine);
  const { file, progress, report } = snapshot.context;
  const isBusy = !snapshot.matches('idle');
  const task = file ? t('Opening {name}…', { name: file.name }) : t('Exporting…');

  // A disabled button would lose the focus.
  const button = { type: 'button', className: 'gh-button', 'aria-disabled': isBusy } as const;
  function pick(): void {
    if (!isBusy) picker.current?.click();
  }
  return (
    <section className="hub-panel hub-files" aria-labelledby="hub-files">
      <h2 id="hub-files">{t('Files')}</h2>
      <p className="gh-note">
        {t(
          'All you play is kept in this browser. An export holds your games, scores, progress and settings, and an import adds them to what is here.',
        )}
      </p>
      <div className="hub-row">
        {(hasGames || exportedPaths().length > 0) && (
          <button {...button} onClick={send.bind(null, { type: 'export' })}>
            {t('Export')}
          </button>
        )}
        <button {...button} onClick={pick}>
          {t('Import')}
        </button>
        <button {...button} onClick={pick}>
          {t('Open a replay')}
        </button>
      </div>
      <input
        ref={picker}
        type="file"
        accept=".json,application/json"
        hidden
        onChange={({ target }) => {
          const [chosen] = target.files ?? [];
          if (chosen) send({ type: 'open', file: chosen });
          // The same file can then be chosen again.
          target.value = '';
        }}
      />
      <div className="hub-report" role="status" data-fault={report?.isError}>
        {(isBusy ? [task] : report?.lines)?.map((line) => (
          <p key={line}>{line}</p>
        ))}
      </div>
      {isBusy && <progress aria-label={task} value={progress} />}
      <Persistence changed={report} />
      <a className="hub-text-button" href="../move/">
        {t('Move your progress with a short code')}
      </a>
    </section>
  );
}

const ANSWERS = {
  granted: phrase(
    'Persistent storage is granted: this browser keeps your games until you delete them.',
  ),
  unasked: phrase(
    'Persistent storage is not granted: this browser may delete your games when it runs short of space, or after a week away. An export is safe from that.',
  ),
  refused: phrase(
    'Persistent storage was refused: this browser may delete your games when it runs short of space, or after a week away. An export is safe from that.',
  ),
};

/** @param changed The browser is asked again when this changes, since an import asks to persist. */
function Persistence({ changed }: { changed: unknown }): ReactElement | null {
  const [answer, setAnswer] = useState<keyof typeof ANSWERS>();
  useEffect(() => {
    void isPersisted()
      .catch(() => false)
      .then((isGranted) => {
        setAnswer(isGranted ? 'granted' : 'unasked');
      });
  }, [changed]);

  async function ask(): Promise<void> {
    setAnswer((await askToPersist().catch(() => false)) ? 'granted' : 'refused');
  }
  if (!answer) return null;
  return (
    <div className="hub-persistence">
      <p key={answer} className="gh-note" aria-live="polite">
        {t(ANSWERS[answer])}
      </p>
      {answer !== 'granted' && (
        <button type="button" className="hub-text-button" onClick={() => void ask()}>
          {t('Ask the browser to keep them')}
        </button>
      )}
    </div>
  );
}
