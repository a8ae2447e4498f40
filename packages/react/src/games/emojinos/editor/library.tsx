import { useRef, useState, type ReactElement } from 'react';
import {
  Button,
  Field,
  useControls,
  useGameUi,
  useTranslate,
  windowOf,
  type GameProps,
} from '../../../kit/index.ts';
import { useEmojinos, useViewState } from '../controller.ts';
import { sandboxConfig, sandboxOf } from '../sandbox.tsx';
import type { Work } from './earlier.ts';
import { readTextFile, saveTextFile } from './files.ts';
import { EarlierList, SetList, type Feedback } from './lists.tsx';
import type { EditableDraft } from './use-draft.ts';
import { gardenText, isTooLong } from './work.ts';

const messageOf = (error: unknown): string =>
  error instanceof Error ? error.message : String(error);

/** Opens, saves and shares rules: as named sets, files and links. */
export function Library(props: EditableDraft & Pick<GameProps, 'linkTo'>): ReactElement {
  const t = useTranslate();
  const { text, original, replace, setAside, linkTo } = props;
  const controls = useControls();
  const [name, setName] = useState('');
  const [feedback, setFeedback] = useState<Feedback>();
  const chooser = useRef<HTMLInputElement>(null);

  /** @param title What `Keep` would call the new text. */
  function put(work: Work, report: string, title = ''): void {
    const { isStored, takeBack } = replace(work);
    if (work.text !== undefined) setName(title);
    setFeedback({
      text: report,
      isUnstored: !isStored,
      undo() {
        takeBack();
        setName(name);
      },
    });
  }

  function open(title: string, opened: string): void {
    put({ text: opened }, t('Opened {name}.', { name: title }), title);
  }

  async function openFile(file: File): Promise<void> {
    try {
      open(file.name.replace(/\.txt$/i, ''), await readTextFile(t, file));
    } catch (error) {
      setFeedback({ text: messageOf(error) });
    }
  }

  function startOver(): void {
    put(
      original,
      controls.undo
        ? t('Back at the first rules and board. Undo returns to yours.')
        : t('Back at the first rules and board.'),
    );
  }

  function clearBoard(): void {
    put({ board: '' }, t('Cleared the board.'));
  }

  return (
    <>
      <SetList
        {...{ name, text, setAside }}
        onName={setName}
        onOpen={open}
        onFeedback={setFeedback}
      />
      <div className="gh-emo-row">
        <Button onClick={() => chooser.current?.click()}>{t('Open a file')}</Button>
        <Button
          onClick={({ currentTarget: { ownerDocument } }) => {
            saveTextFile(ownerDocument, `${name.trim() || 'emojinos-rules'}.txt`, text);
          }}
        >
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
            // Otherwise the same file could not be opened twice in a row.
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
      {linkTo && <ShareLink linkTo={linkTo} text={text} onFeedback={setFeedback} />}
      <EarlierList
        onOpen={(title, work) => {
          put(work, t('Opened {name}.', { name: title }), work.name);
        }}
        onFeedback={setFeedback}
      />
      <Report feedback={feedback} onFeedback={setFeedback} />
    </>
  );
}

interface ReportProps {
  feedback?: Feedback;
  onFeedback: (feedback: Feedback) => void;
}

export function Report({ feedback, onFeedback }: ReportProps): ReactElement {
  const t = useTranslate();
  const { text, isUnstored, undo, confirm } = feedback ?? {};
  return (
    <div className="gh-emo-report" aria-live="polite">
      {text && (
        <p>
          <span>{text}</span> {isUnstored && <em>{t('What it replaced could not be stored.')}</em>}
        </p>
      )}
      {confirm && <Button onClick={confirm}>{t('Replace')}</Button>}
      {undo && (
        <Button
          quiet
          icon="undo"
          onClick={() => {
            // An undo may have a report of its own, which then replaces this one.
            onFeedback({ text: t('It is as it was before.') });
            undo();
          }}
        >
          {t('Take back')}
        </Button>
      )}
    </div>
  );
}

interface ShareLinkProps extends Required<Pick<GameProps, 'linkTo'>> {
  text: string;
  onFeedback: (feedback: Feedback) => void;
}

function ShareLink({ linkTo, text, onFeedback }: ShareLinkProps): ReactElement {
  const t = useTranslate();
  const controller = useEmojinos();
  const { position } = useViewState();
  const { navigator } = windowOf(useGameUi().root);
  const [link, setLink] = useState<{ address: string; position: unknown; text: string }>();

  async function share(): Promise<string> {
    const { mode, rules, board } = sandboxOf(sandboxConfig(controller));
    const hasDraft = text !== rules && !isTooLong(text);
    const address = await linkTo({ mode, rules, board, ...(hasDraft && { draft: text }) });
    setLink({ address, position, text });
    try {
      await navigator.clipboard.writeText(address);
      return t('Copied a link to the rules in play and this board.');
    } catch {
      return t('Copy this link. It holds the rules in play and this board.');
    }
  }

  return (
    <>
      <Button
        primary
        onClick={() => {
          void share()
            .catch((error: unknown) => t(messageOf(error)))
            .then((report) => {
              onFeedback({ text: report });
            });
        }}
      >
        {t('Share rules')}
      </Button>
      {link?.position === position && link.text === text && (
        <Field
          aria-label={t('Link')}
          readOnly
          value={link.address}
          onFocus={({ target }) => {
            target.select();
          }}
        />
      )}
    </>
  );
}
