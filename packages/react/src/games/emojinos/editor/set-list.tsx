import type { ReactElement } from 'react';
import { Button, Field, useStored, useTranslate } from '../../../kit/index.ts';
import { MOST_SETS, REPLACED, SETS, withSet, type RuleSet } from './sets.ts';

/** What has just been done, and the way to take it back if it replaced anything. */
export interface Report {
  text: string;
  takeBack?: () => void;
}

interface SetListProps extends RuleSet {
  onName: (name: string) => void;
  onOpen: (name: string, text: string) => void;
  onReport: (report: Report) => void;
}

export function SetList({ name, text, onName, onOpen, onReport }: SetListProps): ReactElement {
  const t = useTranslate();
  const [{ sets }, update] = useStored(SETS);
  const nameOf = (set: RuleSet): string => (set.name === REPLACED ? t(REPLACED) : set.name);
  const put = (set: RuleSet): void => {
    // Another tab may have filled the list meanwhile.
    update((stored) => {
      const longer = withSet(stored.sets, set);
      if (longer.filter((each) => each.name !== REPLACED).length <= MOST_SETS)
        return { sets: longer };
      onReport({
        text: t('There are {count} sets already. Delete one first.', { count: MOST_SETS }),
      });
      return stored;
    });
  };

  function keep(): void {
    const set = { name: name.trim(), text };
    const old = sets.find((each) => each.name === set.name);
    onReport({
      text: old ? t('Replaced {name}.', set) : t('Kept {name}.', set),
      takeBack: old && put.bind(null, old),
    });
    put(set);
  }

  function remove(set: RuleSet): void {
    update((stored) => ({ sets: stored.sets.filter((each) => each.name !== set.name) }));
    onReport({ text: t('Deleted {name}.', { name: nameOf(set) }), takeBack: put.bind(null, set) });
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
