import { memo, useState, type ReactElement } from 'react';
import { Button } from '../../ui/button.tsx';
import { useLogState, useObserved } from '../context.ts';
import { formatNumber } from '../format.ts';
import type { LogEntry } from './entry.ts';

/** Every word must be found in the entry. One that starts with `-` must not be. */
function matches(entry: LogEntry, words: string[]): boolean {
  if (words.length === 0) return true;
  const { name, payload, outcome, route, effects } = entry;
  const kinds = effects.map((effect) => effect.split(' ', 1));
  const text = [name, payload, outcome, route, kinds].join(' ').toLowerCase();
  return words.every((word) =>
    /^-./.test(word) ? !text.includes(word.slice(1)) : text.includes(word),
  );
}

export function Log(): ReactElement {
  const { log, game } = useObserved();
  const entries = useLogState((state) => state.entries);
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
        disabled={entries.length === 0}
        onClick={() => {
          log.clear();
        }}
      >
        Clear
      </Button>
      {shown.length > 0 ? (
        <ol aria-label="Events, the latest first">
          {shown.map((entry) => (
            <LogRow key={entry.id} entry={entry} />
          ))}
        </ol>
      ) : (
        <p className="gh-inspector-note">
          {entries.length > 0
            ? 'No event matches the filter.'
            : game
              ? 'Play, and each event appears here. Click a state to freeze on entering it.'
              : 'Each event appears here.'}
        </p>
      )}
    </div>
  );
}

/** One entry of the log, which opens to show its details. */
const LogRow = memo(function LogRow({ entry }: { entry: LogEntry }): ReactElement {
  const { name, payload, count, outcome, route } = entry;
  const [isOpen, setOpen] = useState(false);
  return (
    <li className="gh-log-row" data-outcome={outcome}>
      <button
        type="button"
        aria-expanded={isOpen}
        onClick={() => {
          setOpen(!isOpen);
        }}
      >
        <span>
          <b>{name}</b> {count > 1 && <span>{`×${formatNumber(count)} `}</span>}
          <code>{payload}</code>
        </span>{' '}
        {outcome !== 'taken' ? (
          <em>{outcome}</em>
        ) : (
          route.length > 1 && <small>{`→ ${route.at(-1)?.split('.').at(-1) ?? ''}`}</small>
        )}
      </button>
      {isOpen && <Details entry={entry} />}
    </li>
  );
});

function Details({ entry }: { entry: LogEntry }): ReactElement {
  const { payload, outcome, rejection, route, actions, effects, moreEffects, diff } = entry;
  if (outcome === 'ignored') {
    return (
      <p>
        <span>{`No transition of ${route[0] ?? ''} took this event.`}</span>
        {actions.includes('emitRefused') && <span> The machine reported the move as refused.</span>}
      </p>
    );
  }
  if (rejection) return <p>{rejection}</p>;
  return (
    <dl>
      {payload && (
        <>
          <dt>With</dt>
          <dd>{payload}</dd>
        </>
      )}
      <dt>State</dt>
      <dd>{route.join(' → ')}</dd>
      <dt>Actions</dt>
      <dd>{actions.join(', ') || 'none'}</dd>
      <dt>Effects</dt>
      {effects.map((effect, index) => (
        <dd key={index}>{effect}</dd>
      ))}
      {moreEffects > 0 && <dd>{`and ${formatNumber(moreEffects)} more`}</dd>}
      {effects.length === 0 && <dd>none</dd>}
      <dt>Context</dt>
      {diff.changes.map(({ path, from, to }) => (
        <dd key={path}>
          <span>{path}</span> {from && <del>{from}</del>}
          {from && to && <span> → </span>}
          {to && <ins>{to}</ins>}
        </dd>
      ))}
      {diff.cutShort.length > 0 && <dd>{`and more in ${diff.cutShort.join(', ')}`}</dd>}
      {diff.changes.length === 0 && <dd>unchanged</dd>}
    </dl>
  );
}
