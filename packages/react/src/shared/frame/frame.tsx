import type { ReactElement, ReactNode } from 'react';
import { Actions } from './actions.tsx';
import { Stage } from './stage.tsx';
import { useTable } from './table.ts';

interface FrameProps {
  title: ReactNode;
  scores: ReactNode;
  /** Shown beside the board, on a screen with room to spare. */
  aside?: ReactNode;
  /** A game's own parts, which its style sheet lays out. */
  parts?: ReactNode;
  /** The one line under the board. */
  hint: ReactNode;
  /** Quiet buttons that open sheets or switch modes. */
  tools: ReactNode;
  /** Shown over the board while the game is over. */
  ending: ReactNode;
  /** The board. The element in it with a `tabIndex` gets the focus. */
  children: ReactNode;
}

/** The layout of every game: the board as large as it can be, with all else around it. */
export function Frame(props: FrameProps): ReactElement {
  const { title, scores, aside, parts, hint, tools, ending, children } = props;
  const { session } = useTable();

  return (
    <div className="gh-frame" data-clocked={session.rules.tick && ''}>
      <div className="gh-title">{title}</div>
      {scores}
      <Stage ending={ending}>{children}</Stage>
      {aside && <div className="gh-aside">{aside}</div>}
      {parts}
      {hint}
      <Actions />
      <div className="gh-tools">{tools}</div>
    </div>
  );
}
