import type { ReactElement, ReactNode, Ref } from 'react';
import type { GameProps } from './props.ts';

interface BoxProps extends Pick<GameProps, 'theme' | 'className' | 'style'> {
  game: string;
  state: string;
  moves?: number;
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
      data-game={game}
      data-state={state}
      data-moves={moves}
    >
      {children}
    </div>
  );
}
