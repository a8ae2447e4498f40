import { useState, type ReactElement } from 'react';
import { Button } from '../../ui/button.tsx';
import { useNews, useWorkbench } from '../workbench.ts';
import type { Entry } from './entry.ts';
import { Row } from './row.tsx';

/** Every word must be found in the entry. One that starts with `-` must not be. */
function matches(entry: Entry, words: string[]): boolean {
  if (words.length === 0) return true;
  const { name, payload, outcome, route, effects } = entry;
  const kinds = effects.map((effect) => effect.split(' ', 1));
  const text = [name, payload, outcome, route, kinds].join(' ').toLowerCase();
  return words.every((word) =>
    /^-./.test(word) ? !text.includes(word.slice(1)) : text.includes(word),
  );
}

export function Log(): ReactElement {
  const { journal } = useWorkbench();
  const entries = useNews((news) => news.entries);
  const [filter, setFilter] = useState('');
  const words = filter.toLowerCase().match(/\S+/g) ?? [];
  const shown = entries.filter((entry) => matches(entry, words));

  return (
    <div className="gh-log">
      <input
        className="gh-field"
        aria-label="Filter the log"
        placeholder="Filter: move, -tick, ignored"
        autoCapitalize="off"
        spellCheck={false}
        maxLength={200}
        value={filter}
        onChange={({ target }) => {
          setFilter(target.value);
        }}
      />
      <Button
        quiet
        onClick={() => {
          journal.clear();
        }}
      >
        Clear
      </Button>
      {shown.length > 0 ? (
        <ol aria-label="Events, the latest first">
          {shown.map((entry) => (
            <Row key={entry.id} entry={entry} />
          ))}
        </ol>
      ) : (
        <p className="gh-inspector-note">
          {entries.length > 0
            ? 'No event matches the filter.'
            : 'Play, and each event appears here. Click a state to freeze on entering it.'}
        </p>
      )}
    </div>
  );
}
