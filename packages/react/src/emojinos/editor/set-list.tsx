import type { ReactElement } from 'react';
import { Button } from '../../shared/frame/button.tsx';
import { useStored } from '../../shared/frame/use-stored.ts';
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
  const [{ sets }, update] = useStored(SETS);
  const put = (set: RuleSet): void => {
    // Another tab may have filled the list meanwhile.
    update((stored) => {
      const longer = withSet(stored.sets, set);
      if (longer.filter((each) => each.name !== REPLACED).length <= MOST_SETS)
        return { sets: longer };
      onReport({ text: `There are ${MOST_SETS} sets already. Delete one first.` });
      return stored;
    });
  };

  function keep(): void {
    const set = { name: name.trim(), text };
    const old = sets.find((each) => each.name === set.name);
    onReport({
      text: `${old ? 'Replaced' : 'Kept'} ${set.name}.`,
      takeBack: old && put.bind(null, old),
    });
    put(set);
  }

  function remove(set: RuleSet): void {
    update((stored) => ({ sets: stored.sets.filter((each) => each.name !== set.name) }));
    onReport({ text: `Deleted ${set.name}.`, takeBack: put.bind(null, set) });
  }

  return (
    <>
      <form
        className="gh-emo-row"
        onSubmit={(event) => {
          event.preventDefault();
          keep();
        }}
      >
        <input
          className="gh-field"
          aria-label="Name of this set"
          placeholder="Name these rules"
          maxLength={60}
          value={name}
          onChange={({ target }) => {
            onName(target.value);
          }}
        />
        <Button type="submit" disabled={name.trim() === ''}>
          Keep
        </Button>
      </form>
      {sets.length > 0 && (
        <ul className="gh-emo-sets" aria-label="Your sets">
          {sets.map((set) => (
            <li key={set.name}>
              <Button quiet onClick={onOpen.bind(null, set.name, set.text)}>
                {set.name}
              </Button>
              <Button
                quiet
                icon="close"
                aria-label={`Delete ${set.name}`}
                onClick={remove.bind(null, set)}
              />
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
