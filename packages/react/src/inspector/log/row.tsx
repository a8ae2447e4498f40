import { memo, useState, type ReactElement } from 'react';
import { formatNumber } from '../numbers.ts';
import type { Entry } from './entry.ts';

/** One entry of the log, which opens to show what came of it. */
export const Row = memo(function Row({ entry }: { entry: Entry }): ReactElement {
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
          <b>{name}</b> {count > 1 && <>×{formatNumber(count)}</>} <code>{payload}</code>
        </span>{' '}
        {outcome !== 'taken' ? (
          <em>{outcome}</em>
        ) : (
          route.length > 1 && <small>→ {route.at(-1)?.split('.').at(-1)}</small>
        )}
      </button>
      {isOpen && <Details entry={entry} />}
    </li>
  );
});

function Details({ entry }: { entry: Entry }): ReactElement {
  const { payload, outcome, rejection, route, actions, effects, moreEffects, diff } = entry;
  if (outcome === 'ignored') return <p>No transition of {route[0]} took this event.</p>;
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
      {moreEffects > 0 && <dd>and {formatNumber(moreEffects)} more</dd>}
      {effects.length === 0 && <dd>none</dd>}
      <dt>Context</dt>
      {diff.changes.map(({ path, from, to }) => (
        <dd key={path}>
          {path} {from && <del>{from}</del>} {from && to && '→'} {to && <ins>{to}</ins>}
        </dd>
      ))}
      {diff.cutShort.length > 0 && <dd>and more in {diff.cutShort.join(', ')}</dd>}
      {diff.changes.length === 0 && <dd>unchanged</dd>}
    </dl>
  );
}
