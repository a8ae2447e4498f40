import { EMPTY } from '@games/emojinos/language';
import type { ReactElement, ReactNode } from 'react';
import {
  Button,
  Field,
  languageOf,
  useStored,
  useTranslate,
  type Translate,
} from '../../../kit/index.ts';
import { EARLIER, isSame, type EarlierWork, type Work } from './earlier.ts';
import { MOST_SETS, REPLACED, SETS, withSet, type RuleSet } from './sets.ts';
import { TOO_LONG, type EditableDraft } from './use-draft.ts';
import { isTooLong } from './work.ts';

/** What has just been done, or a question. */
export interface Feedback {
  text: string;
  /** It replaced work that storage would not take. */
  isUnstored?: boolean;
  undo?: () => void;
  confirm?: () => void;
}

const isUnsavedText = ({ text, name }: Work): boolean => text !== undefined && name === undefined;

interface SetListProps extends RuleSet, Pick<EditableDraft, 'setAside'> {
  onName: (name: string) => void;
  onOpen: (name: string, text: string) => void;
  onFeedback: (feedback: Feedback) => void;
}

export function SetList(props: SetListProps): ReactElement {
  const t = useTranslate();
  const { name, text, setAside, onName, onOpen, onFeedback } = props;
  const [{ sets }, update] = useStored(SETS);
  const [{ works }] = useStored(EARLIER);
  const unsaved = works.some(isUnsavedText) ? t('Unsaved text') : t(REPLACED);
  const nameOf = (set: RuleSet): string => (set.name === REPLACED ? unsaved : set.name);

  /** Decides on the list as it is stored, which another tab may have changed. */
  function put(set: RuleSet, mayReplace = false): void {
    let question: Feedback | undefined;
    let old: RuleSet | undefined;
    const isStored = update((stored) => {
      const longer = withSet(stored.sets, set);
      old = stored.sets.find((each) => each.name === set.name && each.text !== set.text);
      const count = longer.filter((each) => each.name !== REPLACED).length;
      if (old && !mayReplace) {
        question = {
          text: t('{name} holds other rules.', { ...set }),
          confirm: put.bind(null, set, true),
        };
      } else if (count > MOST_SETS && longer.length > stored.sets.length) {
        question = {
          text: t('There are {count} sets already. Delete one first.', { count: MOST_SETS }),
        };
      }
      return question ? stored : { sets: longer };
    });
    onFeedback(question ?? reportOf(set, old, isStored));
  }

  function reportOf({ name }: RuleSet, old: RuleSet | undefined, isStored: boolean): Feedback {
    const isOldStored = !old || setAside(old);
    const done = old ? t('Replaced {name}.', { name }) : t('Kept {name}.', { name });
    return {
      text: isStored
        ? done
        : t('{name} could not be stored, and is gone when this page closes. Save it as a file.', {
            name,
          }),
      isUnstored: isStored && !isOldStored,
      undo: old && put.bind(null, old, true),
    };
  }

  function keep(): void {
    if (isTooLong(text)) onFeedback({ text: t(TOO_LONG) });
    else put({ name: name.trim(), text });
  }

  function remove(set: RuleSet): void {
    // In this order, full storage has room for it.
    update((stored) => ({ sets: stored.sets.filter((each) => each.name !== set.name) }));
    setAside({ ...set, name: nameOf(set) });
    onFeedback({
      text: t('Deleted {name}.', { name: nameOf(set) }),
      undo: put.bind(null, set, false),
    });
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
        {name.trim() !== '' && <Button onClick={keep}>{t('Keep')}</Button>}
      </div>
      {sets.length === 0 && (
        <p className="gh-note">{t('Rules that you name and keep will be listed here.')}</p>
      )}
      {sets.length > 0 && (
        <ul className="gh-emo-sets" aria-label={t('Your sets')}>
          {sets.map((set) => (
            <Row
              key={set.name}
              name={nameOf(set)}
              onOpen={onOpen.bind(null, nameOf(set), set.text)}
              onDelete={remove.bind(null, set)}
            />
          ))}
        </ul>
      )}
    </>
  );
}

interface EarlierListProps {
  onOpen: (title: string, work: Work) => void;
  onFeedback: (feedback: Feedback) => void;
}

export function EarlierList({ onOpen, onFeedback }: EarlierListProps): ReactElement | undefined {
  const t = useTranslate();
  const [{ works }, update] = useStored(EARLIER);
  if (works.length === 0) return undefined;

  function titleOf(work: Work): string {
    if (work.name !== undefined) return t('{name}, as it was', { name: work.name });
    if (work.text === undefined) return t('Earlier board');
    return work === works.find(isUnsavedText) ? t(REPLACED) : t('Unsaved text');
  }

  function remove(work: EarlierWork): void {
    update((stored) => ({ works: stored.works.filter((each) => !isSame(each, work)) }));
    onFeedback({
      text: t('Deleted {name}.', { name: titleOf(work) }),
      undo() {
        update((stored) => ({ works: [work, ...stored.works].sort((a, b) => b.at - a.at) }));
      },
    });
  }

  return (
    <section className="gh-emo-earlier">
      <h3>{t('Earlier work')}</h3>
      <ul className="gh-emo-sets" aria-label={t('Earlier work')}>
        {works.map((work, index) => (
          <Row
            key={index}
            name={titleOf(work)}
            onOpen={onOpen.bind(null, titleOf(work), work)}
            onDelete={remove.bind(null, work)}
          >
            <small>{describe(t, work)}</small>
          </Row>
        ))}
      </ul>
    </section>
  );
}

/** More does not fit on the line. */
const PREVIEW_LENGTH = 80;

/** When it was replaced, and how it begins. */
function describe(t: Translate, { at, text, board }: EarlierWork): string {
  const time = new Date(at).toLocaleString(languageOf(t), {
    dateStyle: 'short',
    timeStyle: 'short',
  });
  const tiles = (board ?? '').split(/\s/).filter((cell) => cell !== '' && cell !== EMPTY);
  const start = (text?.trim() ?? tiles.join('')).slice(0, PREVIEW_LENGTH);
  const size = board !== undefined && t('{count} [tile|tiles]', { count: tiles.length });
  return [time, size, start].filter(Boolean).join(' · ');
}

interface RowProps {
  name: string;
  onOpen: () => void;
  onDelete: () => void;
  children?: ReactNode;
}

function Row({ name, onOpen, onDelete, children }: RowProps): ReactElement {
  const t = useTranslate();
  return (
    <li>
      <Button quiet onClick={onOpen}>
        {name}
      </Button>
      <Button quiet icon="close" aria-label={t('Delete {name}', { name })} onClick={onDelete} />
      {children}
    </li>
  );
}
