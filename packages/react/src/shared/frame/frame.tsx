import { useState, type ReactElement, type ReactNode } from 'react';
import { BotButtons } from '../bot/buttons.tsx';
import type { Errand, ErrandProps } from '../bot/errand.ts';
import { Actions } from './actions.tsx';
import { Lazily } from './lazily.tsx';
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
  /** The game's lazy `Coach`. With it come the buttons for a hint and for watching the bot. */
  coach?: (props: ErrandProps) => ReactNode;
  /** Shown over the board while the game is over. */
  ending: ReactNode;
  /** The board. The element in it with a `tabIndex` gets the focus. */
  children: ReactNode;
}

/** The layout of every game: the board as large as it can be, with all else around it. */
export function Frame(props: FrameProps): ReactElement {
  const { title, scores, aside, parts, hint, tools, coach, ending, children } = props;
  const { session, isReadOnly } = useTable();
  const [asked, setAsked] = useState<{ of: object; errand: Errand }>();
  const ask = (errand: Errand): void => {
    setAsked({ of: session, errand });
  };

  return (
    <div className="gh-frame" data-clocked={session.rules.tick && ''}>
      <div className="gh-title">{title}</div>
      {scores}
      <Stage ending={ending}>{children}</Stage>
      {aside && <div className="gh-aside">{aside}</div>}
      {parts}
      {!isReadOnly && (
        <>
          {hint}
          <Actions />
          <div className="gh-tools">
            {coach && <BotButtons onAsk={ask} />}
            {tools}
          </div>
          {asked?.of === session && (
            <Lazily isQuiet>{coach?.({ errand: asked.errand, onDone: ask.bind(null, {}) })}</Lazily>
          )}
        </>
      )}
    </div>
  );
}
