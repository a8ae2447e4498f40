import { useRef, type ReactElement, type ReactNode } from 'react';
import { useLayoutEffect } from '../hooks.ts';
import { keepScrollKeys, useInspector, useLogState } from './context.ts';
import { countOf, formatNumber } from './format.ts';

/** More than this would be slow to render at every update. */
const MAX_ALIGNED = 600;

/** Numbers and emoji are wider than a dot, and would push their columns out of line. */
function aligned(drawing: string): ReactNode {
  const parts = drawing.split(/(\s+)/);
  const widest = Math.max(...parts.slice(0, 2 * MAX_ALIGNED).map((part) => part.trim().length));
  if (widest <= 1 || parts.length > 2 * MAX_ALIGNED) return drawing;
  const width = /^[ -~\n]*$/.test(drawing) ? `${widest}ch` : '1.3em';
  return parts.map((part, index) =>
    index % 2 === 1 ? (
      part
    ) : (
      <span key={index} style={{ width }}>
        {part}
      </span>
    ),
  );
}

/** What the board shows, in the notation that `config.board` reads. */
export function Position(): ReactElement {
  const { game } = useInspector();
  const { rules } = game;
  const context = useLogState(({ snapshot }) => snapshot.context);
  const position = game.positionOf(context);
  const drawing = rules.draw(position);
  const { seed, ticks } = context.record;
  const box = useRef<HTMLPreElement>(null);
  const lastRows = useRef<string[]>(undefined);

  // In a tall position, what has just changed is what to look at.
  useLayoutEffect(() => {
    const [rows, last] = [drawing.split('\n'), lastRows.current];
    lastRows.current = rows;
    const changed = last ? rows.findIndex((row, index) => row !== last[index]) : -1;
    if (!box.current || changed < 0 || rows.length === 1) return;
    const { scrollHeight, clientHeight } = box.current;
    if (scrollHeight > 2 * clientHeight)
      box.current.scrollTop = (scrollHeight * changed) / rows.length - clientHeight / 3;
  }, [drawing]);

  return (
    <figure className="gh-position">
      <figcaption>
        <b>Position</b>
        <span>{` Score ${formatNumber(rules.score(position))}${rules.tick ? ` · ${countOf(ticks, 'tick')}` : ''} · Seed `}</span>
        <bdi translate="no">{seed}</bdi>
      </figcaption>
      <pre
        translate="no"
        ref={box}
        role="group"
        aria-label="Position"
        tabIndex={0}
        data-one-row={!drawing.includes('\n') || undefined}
        onKeyDown={keepScrollKeys}
      >
        {aligned(drawing)}
      </pre>
    </figure>
  );
}
