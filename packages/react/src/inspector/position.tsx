import type { ReactElement } from 'react';
import { countOf, formatNumber } from '../shared/frame/numbers.ts';
import { keepScrollKeys } from './scroll-keys.ts';
import { useNews, useWorkbench } from './workbench.ts';

/** What the board shows, in the notation that `config.board` reads. */
export function Position(): ReactElement {
  const { subject } = useWorkbench();
  const { rules } = subject;
  const context = useNews(({ snapshot }) => snapshot.context);
  const position = subject.positionOf(context);
  const drawing = rules.draw(position);
  const { seed, ticks } = context.record;

  return (
    <figure className="gh-position">
      <figcaption>
        <b>Position</b> Score {formatNumber(rules.score(position))}
        {rules.tick && ` · ${countOf(ticks, 'tick')}`} · Seed <bdi>{seed}</bdi>
      </figcaption>
      <pre
        role="group"
        aria-label="Position"
        tabIndex={0}
        data-one-row={!drawing.includes('\n') || undefined}
        onKeyDown={keepScrollKeys}
      >
        {drawing}
      </pre>
    </figure>
  );
}
