import { rules, type Config } from '@games/emojinos';
import { writeRule } from '@games/emojinos/language';
import { useRef, useState, type ReactElement } from 'react';
import {
  Button,
  useStored,
  useTranslate,
  type GameProps,
  type Translate,
} from '../../../kit/index.ts';
import { useEmojinos } from '../desk/game.ts';
import { edit, rulesOf } from '../desk/sandbox.ts';
import { readTextFile, saveTextFile } from './files.ts';
import { SetList, type Report } from './set-list.tsx';
import { REPLACED, SETS, withSet } from './sets.ts';
import { ShareLink } from './share-link.tsx';
import { LONGEST_STORED, type DraftInHand } from './use-draft.ts';

function gardenText(t: Translate): string {
  const garden = rules.start(rules.parseConfig({ mode: 'garden' }), '');
  return garden.rules.map((rule) => `${writeRule(rule)}   # ${t(rule.story ?? '')}`).join('\n');
}

/** `config` is the one that the sandbox was opened with. */
export type EditorProps = Pick<GameProps<Config>, 'linkTo' | 'config'>;

/** Where rules come from and go to: named sets, files and links. */
export function Library(props: DraftInHand & EditorProps): ReactElement {
  const t = useTranslate();
  const { text, write, linkTo, config } = props;
  const game = useEmojinos();
  const [name, setName] = useState('');
  const [report, setReport] = useState<Report>();
  const chooser = useRef<HTMLInputElement>(null);

  const [, update] = useStored(SETS);

  function replaceText(next: string): void {
    update((stored) => {
      const isKept = text === next || stored.sets.some((set) => set.text === text);
      if (isKept || text.trim() === '' || text.length > LONGEST_STORED) return stored;
      return { sets: withSet(stored.sets, { name: REPLACED, text }) };
    });
    write(next);
  }

  function open(title: string, opened: string): void {
    replaceText(opened);
    setName(title);
    setReport({
      text: t('Opened {name}.', { name: title }),
      takeBack: () => {
        write(text);
      },
    });
  }

  async function openFile(file: File): Promise<void> {
    try {
      open(file.name.replace(/\.txt$/i, ''), await readTextFile(t, file));
    } catch (error) {
      setReport({ text: (error as Error).message });
    }
  }

  function startOver(): void {
    const first = rules.parseConfig(config ?? { mode: 'sandbox' });
    replaceText(rulesOf(first));
    game.actor.send({ type: 'edit', config: first });
    setReport({ text: t('Back at the first rules and board. Undo returns to yours.') });
  }

  function clearBoard(): void {
    const { tiles } = game.actor.getSnapshot().context.state;
    edit(game, { tiles: [] });
    setReport({ text: t('Cleared the board.'), takeBack: () => edit(game, { tiles }) });
  }

  return (
    <>
      <SetList {...{ name, text }} onName={setName} onOpen={open} onReport={setReport} />
      <div className="gh-emo-row">
        <Button onClick={() => chooser.current?.click()}>{t('Open a file')}</Button>
        <Button onClick={saveTextFile.bind(null, `${name.trim() || 'emojinos-rules'}.txt`, text)}>
          {t('Save as a file')}
        </Button>
        <input
          ref={chooser}
          hidden
          type="file"
          accept=".txt,text/plain"
          aria-label={t('Rule file')}
          onChange={({ target }) => {
            const [file] = target.files ?? [];
            if (file) void openFile(file);
            // Otherwise the same file could not be opened twice running.
            target.value = '';
          }}
        />
      </div>
      <div className="gh-emo-row">
        <Button
          onClick={() => {
            open(t('Garden rules'), gardenText(t));
          }}
        >
          {t('Garden rules')}
        </Button>
        <Button onClick={clearBoard}>{t('Clear the board')}</Button>
      </div>
      <Button onClick={startOver}>{t('Start over')}</Button>
      {linkTo && <ShareLink linkTo={linkTo} onReport={setReport} />}
      <div className="gh-emo-report" aria-live="polite">
        {report && <p>{report.text}</p>}
        {report?.takeBack && (
          <Button
            quiet
            icon="undo"
            onClick={() => {
              report.takeBack?.();
              setReport({ text: t('It is as it was before.') });
            }}
          >
            {t('Take back')}
          </Button>
        )}
      </div>
    </>
  );
}
