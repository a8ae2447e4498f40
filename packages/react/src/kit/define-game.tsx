import type { GameEffect } from '@games/core';
import { useSelector } from '@xstate/react';
import {
  forwardRef,
  type ComponentType,
  type ForwardRefExoticComponent,
  type ReactElement,
  type RefAttributes,
} from 'react';
import { EndScreen } from '../shared/frame/end-screen.tsx';
import { EventButton } from '../shared/frame/event-button.tsx';
import { Frame } from '../shared/frame/frame.tsx';
import { Help } from '../shared/frame/help.tsx';
import { Hint } from '../shared/frame/hint.tsx';
import { Scoreboard } from '../shared/frame/scoreboard.tsx';
import { TopTen } from '../shared/frame/top-ten.tsx';
import { useNarration } from '../shared/frame/use-narration.ts';
import type { GameHandle } from '../shared/game/handle.ts';
import type { GameModule, Session } from '../shared/game/session.ts';
import { GameRoot } from '../shared/host/game-root.tsx';
import type { GameProps } from '../shared/host/props.ts';
import { useWords } from '../shared/words/use-words.ts';

/** The props of a board. It fills a square, and its first element with a `tabIndex` gets the focus. */
export interface BoardView<State, Move, Effect = GameEffect> {
  state: State;
  /** What the latest move did. */
  effects: readonly Effect[];
  /** Plays a move, and says whether it was legal. */
  play: (move: Move) => boolean;
}

interface Definition<State, Move, Config, Effect extends GameEffect> extends GameModule<
  State,
  Move,
  Config,
  Effect
> {
  Board: ComponentType<BoardView<State, Move, Effect>>;
  name: string;
  /** The line under the board, for a new player. */
  hint: string;
  /** The rules, in a paragraph. */
  help: string;
}

/** Makes a whole game of turns from its rules and its board, with the props and ref of any other. */
export function defineGame<State, Move, Config, Effect extends GameEffect>(
  game: Definition<State, Move, Config, Effect>,
): ForwardRefExoticComponent<GameProps<Config, Move> & RefAttributes<GameHandle<Move, Config>>> {
  return forwardRef(function Game(props, ref) {
    return (
      <GameRoot game={game} props={props} handle={ref}>
        {(session) => <Layout game={game} session={session} />}
      </GameRoot>
    );
  });
}

function Layout<State, Move, Config, Effect extends GameEffect>(props: {
  game: Definition<State, Move, Config, Effect>;
  session: Session<State, Move, Config, Effect>;
}): ReactElement {
  const t = useWords();
  const { game, session } = props;
  const { rules, Board, name, hint, help } = game;
  const { state, effects } = useSelector(session.actor, ({ context }) => context);
  useNarration(session, (words, context) =>
    words('Score {score}.', { score: rules.score(context.state) }),
  );

  return (
    <Frame
      title={<strong>{t(name)}</strong>}
      scores={<Scoreboard score={rules.score(state)} />}
      hint={<Hint touch={t(hint)} keys={t(hint)} />}
      tools={
        <>
          <TopTen mode={t(name)} />
          <Help>
            <p>{t(help)}</p>
          </Help>
        </>
      }
      ending={
        <EndScreen title={rules.status(state) === 'won' ? t('You win!') : t('Game over')}>
          <EventButton event={{ type: 'restart' }} primary>
            {t('Play again')}
          </EventButton>
        </EndScreen>
      }
    >
      <Board state={state} effects={effects} play={(move) => session.play(move)} />
    </Frame>
  );
}
