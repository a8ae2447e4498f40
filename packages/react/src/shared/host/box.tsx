import type { Rules } from '@games/core';
import type { ReactElement, ReactNode, Ref } from 'react';
import type { BoardProps } from './props.ts';

interface BoxProps extends BoardProps {
  game: string;
  state: string;
  moves?: number;
  /** It holds a board with no frame. */
  isBare?: boolean;
  boxRef?: Ref<HTMLDivElement>;
  children?: ReactNode;
}

/** A game's root element, whether the game is loading, running or broken. */
export function Box(props: BoxProps): ReactElement {
  const { game, state, moves = 0, theme = 'system', className, style, boxRef, children } = props;
  return (
    <div
      ref={boxRef}
      className={className ? `gh gh-game ${className}` : 'gh gh-game'}
      style={style}
      // A click anywhere in the game gives it the keys.
      tabIndex={-1}
      data-theme={theme}
      data-motion={props.motion}
      data-contrast={props.contrast}
      data-readonly={props.readOnly ? '' : undefined}
      data-game={game}
      data-state={state}
      data-moves={moves}
      data-bare={props.isBare ? '' : undefined}
    >
      <div className="gh-box">
        <div className="gh-room">{children}</div>
      </div>
    </div>
  );
}

/** What a server shows of a game that only the browser can know. */
export function EmptyBoard({
  rules,
  ...box
}: Omit<BoxProps, 'game' | 'state'> & { rules: Rules }): ReactElement {
  return (
    <Box {...box} game={rules.id} state="loading">
      <div className={box.isBare ? 'gh-bare' : 'gh-frame'} data-clocked={rules.tick && ''}>
        <div className="gh-stage gh-empty" />
      </div>
    </Box>
  );
}
