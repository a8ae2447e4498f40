import { InputError, replay, type GameRecord } from '@games/core';
import { rules, type Move } from '@games/emojinos';
import { useRef, useState, type ReactElement } from 'react';
import { Button, Stars, useStored, useTranslate, type Translate } from '../../../kit/index.ts';
import { readTextFile } from '../editor/files.ts';
import { Report } from '../editor/library.tsx';
import type { Feedback } from '../editor/lists.tsx';
import { nameOfPuzzle } from '../modes/titles.ts';
import { keyOf } from './draft.ts';
import { receive, type Opening } from './play.tsx';
import { merged, PUZZLES, without, type Puzzle } from './puzzles.ts';

interface ListPageProps {
  onNew: () => void;
  onEdit: (puzzle: Puzzle, page: 'layout' | 'share') => void;
  onPlay: (puzzle: Puzzle) => void;
  onOpen: (opening: Opening) => void;
}

export function ListPage({ onNew, onEdit, onPlay, onOpen }: ListPageProps): ReactElement {
  const t = useTranslate();
  const [{ puzzles }, update] = useStored(PUZZLES);
  const [feedback, setFeedback] = useState<Feedback>();
  const chooser = useRef<HTMLInputElement>(null);
  const heading = useRef<HTMLHeadingElement>(null);

  function remove(puzzle: Puzzle): void {
    update((stored) => ({ puzzles: without(stored.puzzles, keyOf(puzzle)) }));
    heading.current?.focus();
    setFeedback({
      text: t('Deleted {name}.', { name: nameOfPuzzle(t, puzzle) }),
      undo() {
        update((stored) => ({ puzzles: merged([puzzle, ...stored.puzzles]) }));
        heading.current?.focus();
      },
    });
  }

  async function openFile(file: File): Promise<void> {
    try {
      const opening = await readPuzzleFile(t, file);
      update((stored) => receive(stored, opening.config));
      onOpen(opening);
    } catch (error) {
      setFeedback({ text: (error as Error).message });
    }
  }

  return (
    <>
      <h3 ref={heading} tabIndex={-1}>
        {t('Your puzzles')}
      </h3>
      {puzzles.length === 0 ? (
        <p className="gh-note">
          {t('The puzzles that you make, and those that friends send you, will be listed here.')}
        </p>
      ) : (
        <ul className="gh-emo-sets" aria-label={t('Your puzzles')}>
          {puzzles.map((puzzle) => {
            const name = nameOfPuzzle(t, puzzle);
            const { par, isProven, stars } = puzzle;
            const edit = onEdit.bind(null, puzzle, 'layout');
            return (
              <li key={keyOf(puzzle)}>
                <Button quiet onClick={par ? onPlay.bind(null, puzzle) : edit}>
                  {name}
                </Button>
                <Button
                  quiet
                  icon="pencil"
                  aria-label={t('Edit {name}', { name })}
                  onClick={edit}
                />
                {isProven && (
                  <Button
                    quiet
                    icon="redo"
                    aria-label={t('Share {name}', { name })}
                    onClick={onEdit.bind(null, puzzle, 'share')}
                  />
                )}
                <Button
                  quiet
                  icon="close"
                  aria-label={t('Delete {name}', { name })}
                  onClick={() => {
                    remove(puzzle);
                  }}
                />
                <small>
                  {par !== undefined && <Stars count={stars} />}
                  <span>{` ${aboutOf(t, puzzle)}`}</span>
                </small>
              </li>
            );
          })}
        </ul>
      )}
      <div className="gh-emo-foot">
        <Report feedback={feedback} onFeedback={setFeedback} />
        <div className="gh-emo-row">
          <Button onClick={() => chooser.current?.click()}>{t('Open a file')}</Button>
          <Button primary icon="plus" onClick={onNew}>
            {t('Make a puzzle')}
          </Button>
        </div>
      </div>
      <input
        ref={chooser}
        hidden
        type="file"
        accept=".json,application/json"
        aria-label={t('Open a file')}
        onChange={({ target }) => {
          const [file] = target.files ?? [];
          if (file) void openFile(file);
          // Otherwise the same file could not be opened twice in a row.
          target.value = '';
        }}
      />
    </>
  );
}

function aboutOf(t: Translate, { par, isReceived, hand }: Puzzle): string {
  const origin = isReceived ? t('Received') : par ? t('Made by you') : t('Draft');
  return [origin, par && t('par {par}', { par }), hand].filter(Boolean).join(' · ');
}

/** A puzzle at the limits takes less than half of this. */
const MAX_BYTES = 100_000;

/** A file holds a record: of a puzzle with no moves, or of a solution. Throws `InputError`. */
async function readPuzzleFile(t: Translate, file: File): Promise<Opening> {
  const refusal = (cause: string): InputError =>
    new InputError(t('{name} holds no puzzle. ({cause})', { name: file.name, cause }));
  if (file.size > MAX_BYTES) throw refusal(t('It is larger than 100 kB.'));
  const text = await readTextFile(t, file);
  try {
    const record = JSON.parse(text) as GameRecord<Move>;
    replay(rules, record);
    const config = rules.parseConfig(record.config);
    if (config.mode !== 'puzzle' || !config.puzzle) throw new InputError(t('It is another game.'));
    return {
      config: rules.parseConfig({ ...config, puzzle: { title: '', ...config.puzzle } }),
      solution: record.moves.map(([, move]) => move),
    };
  } catch (error) {
    if (error instanceof SyntaxError) throw refusal(t('It was cut short or changed.'));
    throw error instanceof InputError ? refusal(error.message) : error;
  }
}
