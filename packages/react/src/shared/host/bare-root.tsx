import type { GameEffect, Rules } from '@games/core';
import type { ReactElement, ReactNode } from 'react';
import type { Session } from '../game/session.ts';
import { sessionOf, type Game } from '../game/use-game.ts';
import { useIsInBrowser } from '../use-is-in-browser.ts';
import { EmptyBoard } from './box.tsx';
import { withoutNulls } from './check-props.ts';
import { Guard } from './guard.tsx';
import type { BoardProps } from './props.ts';
import { Seat } from './seat.tsx';

export interface BareProps<State, Move, Config, Effect> extends BoardProps {
  /** What `useGame` gave for this game. */
  game: Game<State, Move, Effect, Config>;
}

interface BareRootProps<State, Move, Config, Effect extends GameEffect> {
  rules: Rules<State, Move, Config, Effect>;
  props: BareProps<State, Move, Config, Effect>;
  /** What is wrong with a prop that only this game has. */
  ownFault?: string;
  children: (session: Session<State, Move, Config, Effect>) => ReactNode;
}

/** The outside of a board that has no frame, and whose game the app runs. */
export function BareRoot<State, Move, Config, Effect extends GameEffect>(
  bare: BareRootProps<State, Move, Config, Effect>,
): ReactElement {
  const { rules } = bare;
  const props = withoutNulls(bare.props);
  const isInBrowser = useIsInBrowser();
  return (
    <Guard game={rules.id} props={props} ownFault={bare.ownFault} resetKeys={[props.game]}>
      {isInBrowser ? (
        <Seated {...bare} props={props} />
      ) : (
        <EmptyBoard {...props} rules={rules} isBare />
      )}
    </Guard>
  );
}

function Seated<State, Move, Config, Effect extends GameEffect>({
  rules,
  props,
  children,
}: BareRootProps<State, Move, Config, Effect>): ReactElement {
  const session = sessionOf(props.game, rules);
  return (
    <Seat session={session} props={props} isBare>
      <div className="gh-bare">{children(session)}</div>
    </Seat>
  );
}
