import { useEffect, useState, type ReactElement } from 'react';
import { useTable } from '../frame/table.ts';
import type { Session } from '../game/session.ts';
import type { Direction } from '../input/direction.ts';
import { useLatest } from '../use-latest.ts';
import { phrase, type Translate } from '../words/translate.ts';
import { useWords } from '../words/use-words.ts';
import { advise } from './advise.ts';
import type { Adviser } from './adviser.ts';
import type { ErrandProps } from './errand.ts';

interface Pointer {
  text: string;
  /** What a screen reader says in its place. */
  spoken?: string;
  /** The way that an arrow over the board points. */
  arrow?: Direction;
}

export interface Pointing<Move> {
  /** Says what the bot would do. It may mark the board too. */
  point: (t: Translate, move: Move) => Pointer;
  /** The phrase for a bot with no move, where the game knows the reason. */
  excuse?: string;
  /** Takes such a mark away. */
  unpoint?: () => void;
}

interface TipProps<State, Move> extends ErrandProps, Pointing<Move> {
  session: Session<State, Move>;
  adviser: Adviser<State, Move>;
}

/** The bot's move, in place of the line under the board, until a move is played. */
export function Tip<State, Move>(props: TipProps<State, Move>): ReactElement {
  const t = useWords();
  const { session, adviser, errand } = props;
  const { speech } = useTable();
  const [pointer, setPointer] = useState<Pointer>();
  const latest = useLatest(props);

  useEffect(() => {
    const { say, t: words } = speech.getState();
    const { point, unpoint, excuse = phrase('The bot has no move.'), onDone } = latest.current;
    let said: string | undefined;
    function show(move: Move | undefined): void {
      if (move === undefined) unpoint?.();
      const next = move === undefined ? { text: words(excuse) } : point(words, move);
      if (next.text === said) return;
      said = next.text;
      say(next.spoken ?? said);
      setPointer(next);
    }
    const stop = advise(session, adviser, show, onDone);
    return () => {
      stop();
      unpoint?.();
    };
  }, [session, adviser, errand, speech, latest]);

  return (
    <>
      <p className="gh-hint gh-tip">{pointer?.text ?? t('Thinking…')}</p>
      {pointer?.arrow && (
        <svg className="gh-tip-arrow" data-way={pointer.arrow} viewBox="0 0 24 24" aria-hidden>
          <circle cx={12} cy={12} r={11} />
          <path d="M6.5 12h11M13 7.5l4.5 4.5-4.5 4.5" />
        </svg>
      )}
    </>
  );
}
