import { rules, type Config } from '@games/emojinos';
import { writeRule } from '@games/emojinos/language';
import { useRef, useState, type ReactElement } from 'react';
import {
  Button,
  Field,
  useGameUi,
  useStored,
  useTranslate,
  windowOf,
  type GameProps,
  type Translate,
} from '../../../kit/index.ts';
import { useEmojinos, useViewState } from '../controller.ts';
import { edit, rulesOf, sandboxConfig } from '../sandbox.tsx';
import { readTextFile, saveTextFile } from './files.ts';
import { MOST_SETS, REPLACED, SETS, withSet, type RuleSet } from './sets.ts';
import { MAX_STORED_LENGTH, type EditableDraft } from './use-draft.ts';

const messageOf = (error: unknown): string =>
  error instanceof Error ? error.message : String(error);

function gardenText(t: Translate): string {
  const garden = rules.start(rules.parseConfig({ mode: 'garden' }), '');
  return garden.rules.map((rule) => `${writeRule(rule)}   # ${t(rule.story ?? '')}`).join('\n');
}

/** `config` is the one that the sandbox was opened with. */
export type EditorProps = Pick<GameProps<Config>, 'linkTo' | 'config'>;

/** Opens, saves and shares rules: as named sets, files and links. */
export function Library(props: EditableDraft & EditorProps): ReactElement {
  const t = useTranslate();
  const { text, write, linkTo, config } = props;
  const controller = useEmojinos();
  const [name, setName] = useState('');
  const [feedback, setFeedback] = useState<Feedback>();
  const chooser = useRef<HTMLInputElement>(null);

  const [, update] = useStored(SETS);

  function replaceText(next: string): void {
    update((stored) => {
      const isKept = text === next || stored.sets.some((set) => set.text === text);
      if (isKept || text.trim() === '' || text.length > MAX_STORED_LENGTH) return stored;
      return { sets: withSet(stored.sets, { name: REPLACED, text }) };
    });
    write(next);
  }

  function open(title: string, opened: string): void {
    replaceText(opened);
    setName(title);
    setFeedback({
      text: t('Opened {name}.', { name: title }),
      undo: () => {
        write(text);
      },
    });
  }

  async function openFile(file: File): Promise<void> {
    try {
      open(file.name.replace(/\.txt$/i, ''), await readTextFile(t, file));
    } catch (error) {
      setFeedback({ text: messageOf(error) });
    }
  }

  function startOver(): void {
    const first = rules.parseConfig(config ?? { mode: 'sandbox' });
    replaceText(rulesOf(first));
    controller.actor.send({ type: 'edit', config: first });
    setFeedback({ text: t('Back at the first rules and board. Undo returns to yours.') });
  }

  function clearBoard(): void {
    const { tiles } = controller.actor.getSnapshot().context.state;
    edit(controller, { tiles: [] });
    setFeedback({ text: t('Cleared the board.'), undo: () => edit(controller, { tiles }) });
  }

  return (
    <>
      <SetList {...{ name, text }} onName={setName} onOpen={open} onFeedback={setFeedback} />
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
      {linkTo && <ShareLink linkTo={linkTo} onFeedback={setFeedback} />}
      <div className="gh-emo-report" aria-live="polite">
        {feedback && <p>{feedback.text}</p>}
        {feedback?.undo && (
          <Button
            quiet
            icon="undo"
            onClick={() => {
              feedback.undo?.();
              setFeedback({ text: t('It is as it was before.') });
            }}
          >
            {t('Take back')}
          </Button>
        )}
      </div>
    </>
  );
}

/** What has just been done, with an undo if it replaced anything. */
interface Feedback {
  text: string;
  undo?: () => void;
}

interface SetListProps extends RuleSet {
  onName: (name: string) => void;
  onOpen: (name: string, text: string) => void;
  onFeedback: (feedback: Feedback) => void;
}

function SetList({ name, text, onName, onOpen, onFeedback }: SetListProps): ReactElement {
  const t = useTranslate();
  const [{ sets }, update] = useStored(SETS);
  const nameOf = (set: RuleSet): string => (set.name === REPLACED ? t(REPLACED) : set.name);
  const put = (set: RuleSet): void => {
    // Another tab may have filled the list meanwhile.
    update((stored) => {
      const longer = withSet(stored.sets, set);
      if (longer.filter((each) => each.name !== REPLACED).length <= MOST_SETS)
        return { sets: longer };
      onFeedback({
        text: t('There are {count} sets already. Delete one first.', { count: MOST_SETS }),
      });
      return stored;
    });
  };

  function keep(): void {
    const set = { name: name.trim(), text };
    const old = sets.find((each) => each.name === set.name);
    onFeedback({
      text: old ? t('Replaced {name}.', set) : t('Kept {name}.', set),
      undo: old && put.bind(null, old),
    });
    put(set);
  }

  function remove(set: RuleSet): void {
    update((stored) => ({ sets: stored.sets.filter((each) => each.name !== set.name) }));
    onFeedback({ text: t('Deleted {name}.', { name: nameOf(set) }), undo: put.bind(null, set) });
  }

  return (
    <>
      <div className="gh-emo-row">
        <Field
          aria-label={t('Name of this set')}
          placeholder={t('Name these rules')}
          maxLength={60}
          onKeyDown={({ key, nativeEvent }) => {
            if (key === 'Enter' && !nativeEvent.isComposing && name.trim() !== '') keep();
          }}
          value={name}
          onChange={({ target }) => {
            onName(target.value);
          }}
        />
        <Button onClick={keep} disabled={name.trim() === ''}>
          {t('Keep')}
        </Button>
      </div>
      {sets.length > 0 && (
        <ul className="gh-emo-sets" aria-label={t('Your sets')}>
          {sets.map((set) => (
            <li key={set.name}>
              <Button quiet onClick={onOpen.bind(null, nameOf(set), set.text)}>
                {nameOf(set)}
              </Button>
              <Button
                quiet
                icon="close"
                aria-label={t('Delete {name}', { name: nameOf(set) })}
                onClick={remove.bind(null, set)}
              />
            </li>
          ))}
        </ul>
      )}
    </>
  );
}

interface ShareLinkProps extends Required<Pick<GameProps, 'linkTo'>> {
  onFeedback: (feedback: Feedback) => void;
}

function ShareLink({ linkTo, onFeedback }: ShareLinkProps): ReactElement {
  const t = useTranslate();
  const controller = useEmojinos();
  const { position } = useViewState();
  const { navigator } = windowOf(useGameUi().root);
  const [link, setLink] = useState<{ address: string; of: unknown }>();

  async function share(): Promise<string> {
    const address = await linkTo(sandboxConfig(controller));
    setLink({ address, of: position });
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
            .then((text) => {
              onFeedback({ text });
            });
        }}
      >
        {t('Share rules')}
      </Button>
      {link?.of === position && (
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
