import type { GameRecord } from '@games/core';
import { download } from '@games/react/kit';
import { getItem, isStoredUnder, listKeys } from '@games/react/storage';
import { useRef, useState, type ReactElement } from 'react';
import { dayOf } from '../calendar.ts';
import { formatCount } from '../format.ts';
import { getGame } from '../game-list.ts';
import { STORAGE_KEY } from '../keys.ts';
import { backupFile, readFile, type StoredValues } from '../links/files.ts';
import { checkRecord } from '../links/fragments.ts';
import { stashReplay } from '../links/open-link.ts';
import { packRecord } from '../links/packed-record.ts';
import type { ImportResult } from './import.ts';

function everythingStored(): StoredValues {
  const paths = listKeys().filter((path) => isStoredUnder(STORAGE_KEY, path));
  return Object.fromEntries(paths.sort().map((path) => [path, getItem(path) ?? '']));
}

async function openReplay(record: GameRecord): Promise<void> {
  const game = getGame(record.game);
  checkRecord(await game.loadRules(), record);
  location.assign(`../${game.id}/${stashReplay(await packRecord(record))}`);
}

function summaryOf({ added, unfinished, problems }: ImportResult): string[] {
  const summary =
    added > 0 ? `${formatCount(added, 'game')} joined your history.` : 'No game was new.';
  const notes = unfinished.map(
    (game) =>
      `You have another game of ${game} in play, so the file’s is in your history, as unfinished.`,
  );
  return [`Imported. ${summary}`, ...new Set(notes), ...problems];
}

async function importBackup(values: StoredValues): Promise<string[]> {
  const { importValues } = await import('./import.ts');
  return summaryOf(await importValues(values));
}

/** Exports and imports everything that is stored, and opens replay files. */
export function FilesPanel({ onImport }: { onImport: () => void }): ReactElement {
  const picker = useRef<HTMLInputElement>(null);
  const [report, setReport] = useState<{ lines: string[]; isError?: boolean }>();

  async function open(file: File): Promise<void> {
    setReport({ lines: [`Reading ${file.name}…`] });
    try {
      const opened = await readFile(file);
      if ('record' in opened) await openReplay(opened.record);
      const lines = 'values' in opened ? await importBackup(opened.values) : [];
      setReport({ lines });
      onImport();
    } catch (error) {
      const lines = [`${file.name} did not open. ${(error as Error).message}`];
      setReport({ lines, isError: true });
    }
  }

  function exportAll(): void {
    const file = backupFile(everythingStored(), dayOf(Date.now()));
    download(document, file);
    setReport({ lines: [`Saved as ${file.name}.`] });
  }

  const pick = (): void => picker.current?.click();
  return (
    <section className="hub-panel hub-files" aria-labelledby="hub-files">
      <h2 id="hub-files">Files</h2>
      <p className="gh-note">
        All you play is kept in this browser. An export holds your games, scores, progress and
        settings, and an import adds them to what is here.
      </p>
      <div className="hub-row">
        <button type="button" className="gh-button" onClick={exportAll}>
          Export
        </button>
        <button type="button" className="gh-button" onClick={pick}>
          Import
        </button>
        <button type="button" className="gh-button" onClick={pick}>
          Open a replay
        </button>
      </div>
      <input
        ref={picker}
        type="file"
        accept=".json,application/json"
        hidden
        onChange={({ target }) => {
          const [file] = target.files ?? [];
          if (file) void open(file);
          // The same file can then be chosen again.
          target.value = '';
        }}
      />
      <div className="hub-report" role="status" data-fault={report?.isError}>
        {report?.lines.map((line) => (
          <p key={line}>{line}</p>
        ))}
      </div>
    </section>
  );
}
