import { useState, type ReactElement } from 'react';
import { updateSummary } from '../daily/days.ts';
import type { HistoryEntry } from '../keys.ts';
import { t } from '../translate.ts';
import { Dialog } from '../ui/dialog.tsx';
import { showToast } from '../ui/messages.tsx';
import { CLOSE_ICON, ToolbarButton } from '../ui/toolbar.tsx';
import { addEntries, inBatches } from './add-entries.ts';
import { announceChange, causeOf, commit, getReplay } from './database.ts';
import { entryName } from './entries.ts';

export async function deleteEntries(entries: HistoryEntry[]): Promise<void> {
  for (const remove of inBatches(entries)) await commit({ remove, isDeletion: true });
}

/** Runs a change of the history, and tells the player if it fails. */
function change(work: () => Promise<void>): void {
  void work()
    .catch((error: unknown) => {
      showToast(t('Your history could not be changed. {cause}', { cause: causeOf(error) }));
    })
    .then(updateSummary)
    .finally(announceChange);
}

export interface Deleting {
  /** At once, with an `Undo`. */
  deleteOne: (entry: HistoryEntry) => void;
  /** After a confirmation, which calls them `name`. */
  deleteMany: (entries: HistoryEntry[], name: string) => void;
}

/** @param onDelete Gets the game's id. */
export function useDeleting(onDelete: (game: string) => void): Deleting & { notice: ReactElement } {
  /** With their replays, by name. */
  const [deleted, setDeleted] = useState<Record<string, HistoryEntry>>({});
  const [asked, setAsked] = useState<{ entries: HistoryEntry[]; name: string }>();
  const count = Object.keys(deleted).length;

  function deleteOne(entry: HistoryEntry): void {
    onDelete(entry.game);
    change(async () => {
      const name = entryName(entry);
      const replay = await getReplay(name);
      await deleteEntries([entry]);
      // A second click finds no replay, and must not replace what the first kept.
      setDeleted((others) => ({ [name]: { ...entry, replay }, ...others }));
    });
  }

  function undo(): void {
    change(async () => {
      await addEntries(Object.values(deleted), 'restore');
      setDeleted({});
    });
  }

  const notice = (
    <>
      {count > 0 && (
        <div key={count} className="hub-deleted gh-notice" role="alert">
          <p>{t('Deleted {count} [game|games].', { count })}</p>
          <button type="button" className="gh-button" autoFocus onClick={undo}>
            {t('Undo')}
          </button>
          <ToolbarButton
            icon={CLOSE_ICON}
            aria-label={t('Dismiss')}
            onClick={setDeleted.bind(null, {})}
          />
        </div>
      )}
      {asked && <Confirmation {...asked} onClose={setAsked.bind(null, undefined)} />}
    </>
  );
  return {
    notice,
    deleteOne,
    deleteMany(entries, name) {
      if (entries[0]) onDelete(entries[0].game);
      setAsked({ entries, name });
    },
  };
}

interface ConfirmationProps {
  entries: HistoryEntry[];
  name: string;
  onClose: () => void;
}

function Confirmation({ entries, name, onClose }: ConfirmationProps): ReactElement {
  const count = entries.length;
  const sentences = [
    t('All games of {name} go from your history, with their replays.', { name }),
    entries.some(({ daily }) => daily) &&
      t('Their daily challenges will no longer count for your streak.'),
    t('Your top ten stays. Only an export can bring them back.'),
  ];
  return (
    <Dialog title={t('Delete {count} [game|games]?', { count })} onClose={onClose}>
      <p>{sentences.filter(Boolean).join(' ')}</p>
      <form method="dialog" className="hub-row">
        <button
          className="gh-button gh-primary"
          onClick={change.bind(null, () => deleteEntries(entries))}
        >
          {t('Delete {count} [game|games]', { count })}
        </button>
        <button className="gh-button">{t('Cancel')}</button>
      </form>
    </Dialog>
  );
}
