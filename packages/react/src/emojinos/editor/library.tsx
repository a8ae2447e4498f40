import { rules } from '@games/emojinos';
import { writeRule } from '@games/emojinos/language';
import { useRef, useState, type ReactElement } from 'react';
import { Button } from '../../shared/frame/button.tsx';
import type { GameProps } from '../../shared/frame/props.ts';
import { useEmojinos } from '../desk/game.ts';
import { edit } from '../desk/sandbox.ts';
import { readTextFile, saveTextFile } from './files.ts';
import { SetList, type Report } from './set-list.tsx';
import { ShareLink } from './share-link.tsx';
import type { DraftInHand } from './use-draft.ts';

function gardenText(): string {
  const garden = rules.start(rules.parseConfig({ mode: 'garden' }), '');
  return garden.rules.map((rule) => `${writeRule(rule)}   # ${rule.story ?? ''}`).join('\n');
}

/** Where rules come from and go to: named sets, files and links. */
export function Library(props: DraftInHand & Pick<GameProps, 'linkTo'>): ReactElement {
  const { text, write, linkTo } = props;
  const game = useEmojinos();
  const [name, setName] = useState('');
  const [report, setReport] = useState<Report>();
  const chooser = useRef<HTMLInputElement>(null);

  function open(title: string, opened: string): void {
    write(opened);
    setName(title);
    setReport({ text: `Opened ${title}.`, takeBack: write.bind(null, text) });
  }

  async function openFile(file: File): Promise<void> {
    try {
      open(file.name.replace(/\.txt$/i, ''), await readTextFile(file));
    } catch (error) {
      setReport({ text: (error as Error).message });
    }
  }

  function clearBoard(): void {
    const { tiles } = game.actor.getSnapshot().context.state;
    edit(game, { tiles: [] });
    setReport({ text: 'Cleared the board.', takeBack: () => edit(game, { tiles }) });
  }

  return (
    <>
      <SetList {...{ name, text }} onName={setName} onOpen={open} onReport={setReport} />
      <div className="gh-emo-row">
        <Button onClick={() => chooser.current?.click()}>Open a file</Button>
        <Button onClick={saveTextFile.bind(null, `${name.trim() || 'emojinos-rules'}.txt`, text)}>
          Save as a file
        </Button>
        <input
          ref={chooser}
          hidden
          type="file"
          accept=".txt,text/plain"
          aria-label="Rule file"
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
            open('Garden rules', gardenText());
          }}
        >
          Garden rules
        </Button>
        <Button onClick={clearBoard}>Clear the board</Button>
      </div>
      {linkTo && <ShareLink linkTo={linkTo} onReport={setReport} />}
      <div className="gh-emo-report" aria-live="polite">
        {report && <p>{report.text}</p>}
        {report?.takeBack && (
          <Button
            quiet
            icon="undo"
            onClick={() => {
              report.takeBack?.();
              setReport({ text: 'It is as it was before.' });
            }}
          >
            Take back
          </Button>
        )}
      </div>
    </>
  );
}
