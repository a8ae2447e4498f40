// What a made puzzle needs while it is played. lazy.ts fetches it alone.
import { rules, type Config, type Move } from '@games/emojinos';
import { useEffect, useMemo, useState, type ReactElement } from 'react';
import {
  Button,
  combineCleanups,
  listenTo,
  switchGame,
  useGameUi,
  useIsWatched,
  useSelector,
  useStored,
  useTranslate,
  type GameProps,
} from '../../../kit/index.ts';
import { useEmojinos, useSnapshot, type EmojinosController } from '../controller.ts';
import { modes, SAMPLE_PUZZLE } from '../modes/modes.ts';
import { starsOf } from '../modes/progress.ts';
import { nameOfPuzzle } from '../modes/titles.ts';
import { weakMemo, type Snapshot } from '../view-state.ts';
import { MakerButton } from './button.tsx';
import { draftOf, keyOf, puzzleOf, startOf } from './draft.ts';
import { find, listed, merged, PUZZLES, type Puzzle } from './puzzles.ts';
import { SendButton, type Links } from './send.tsx';
import { useSolver } from './solver.ts';
import { describe } from './verdict.tsx';

/** The `variant` of the mode that plays a listed puzzle, as JSON. */
export interface Opening {
  config: Config;
  /** A friend's, to be shown. */
  solution?: Move[];
}

interface List {
  puzzles: Puzzle[];
}

/** Lists a puzzle that has come from outside, unless it is listed. Its par is only a claim. */
export function receive(list: List, config: Config): List {
  const draft = draftOf(config);
  if (find(list.puzzles, keyOf(draft))?.par) return list;
  const puzzle = listed(draft, { isReceived: true, par: puzzleOf(config)?.par });
  return { puzzles: merged([puzzle, ...list.puzzles]) };
}

const identify = weakMemo((config: Config) => ({ key: keyOf(draftOf(config)) }));

/** The list's entry for the puzzle in play, and a function that changes it. */
function useListed(): [Puzzle | undefined, (change: (puzzle: Puzzle) => Partial<Puzzle>) => void] {
  const key = useSnapshot(({ context }) => identify(context.record.config).key);
  const [{ puzzles }, update] = useStored(PUZZLES);
  const change = useMemo(
    () => (patch: (puzzle: Puzzle) => Partial<Puzzle>) => {
      update((stored) => ({
        puzzles: stored.puzzles.map((each) =>
          keyOf(each) === key ? { ...each, ...patch(each) } : each,
        ),
      }));
    },
    [key, update],
  );
  return [find(puzzles, key), change];
}

/** Opens the puzzle that was chosen, lists one that the app has given, and keeps its stars. */
export function PuzzleKeeper({ config: given }: Pick<GameProps, 'config'>): ReactElement {
  const controller = useEmojinos();
  const { choice } = modes.useMode();
  const [, update] = useStored(PUZZLES);
  const [puzzle, change] = useListed();
  const isGiven = given !== SAMPLE_PUZZLE;
  const isWatched = useIsWatched();
  const won = useSnapshot(starsWon);

  useEffect(() => {
    const { config } = controller.actor.getSnapshot().context.record;
    if (isGiven) update((list) => receive(list, config));
    else if (choice?.variant) return open(controller, JSON.parse(choice.variant) as Opening);
    return undefined;
  }, [controller, choice, isGiven, update]);

  // Stars that are counted against a wrong par wait until it is put right.
  const isParKnown =
    useSnapshot(({ context }) => puzzleOf(context.record.config)?.par) === puzzle?.par;
  const isBetter = puzzle !== undefined && isParKnown && !isWatched && won > puzzle.stars;
  useEffect(() => {
    if (isBetter) change(({ stars }) => ({ stars: Math.max(stars, won) }));
  }, [change, isBetter, won]);

  return <ParCheck key={puzzle && keyOf(puzzle)} />;
}

/** A friend's solution is shown as an assisted game that is redone, and earns nothing. */
function starsWon(snapshot: Snapshot): number {
  const { cause, record } = snapshot.context;
  const isOwn = record.moves.length > 0 && (cause === 'move' || !record.assisted);
  return isOwn ? starsOf(snapshot) : 0;
}

/** In milliseconds, before each move of a solution. */
const LOOK = 900;

/** Returns a function that stops showing the solution. */
function open({ actor, clock }: EmojinosController, opening: Opening): (() => void) | undefined {
  const { config, solution = [] } = opening;
  const isInPlay = (): boolean => {
    const { record, state } = actor.getSnapshot().context;
    const isSame = JSON.stringify(record.config) === JSON.stringify(config);
    return isSame && rules.status(state) === 'playing';
  };
  // The first goes to the game that waits on this board. That may be another puzzle, or be over.
  if (!isInPlay()) switchGame(actor, { board: config.board }, config);
  if (!isInPlay()) switchGame(actor, { board: config.board }, config);
  if (solution.length === 0) return undefined;

  let timer: ReturnType<typeof clock.setTimeout> | undefined;
  const stopWaiting = (): void => {
    if (timer) clock.clearTimeout(timer);
  };
  const stopListening = listenTo(actor, {
    snapshot(snapshot) {
      stopWaiting();
      if (!snapshot.matches('idle') || snapshot.context.cause === 'undo') return;
      timer = clock.setTimeout(() => {
        actor.send({ type: 'redo' });
      }, LOOK);
    },
  });
  const record = { ...actor.getSnapshot().context.record, config, moves: [], assisted: true };
  actor.send({ type: 'load', record, undone: solution.toReversed() });
  return combineCleanups(stopListening, stopWaiting);
}

/** Proves a received puzzle as it is played. A par that is wrong gives way to the true one. */
function ParCheck(): ReactElement | undefined {
  const t = useTranslate();
  const { actor } = useEmojinos();
  const { focusPlay } = useGameUi();
  const solver = useSolver();
  const [puzzle, change] = useListed();
  const verdict = useSelector(solver, ({ context }) => context.verdict);
  const claimed = useSnapshot(({ context }) => puzzleOf(context.record.config)?.par);
  const [firstClaim] = useState(claimed);
  const [isDismissed, setDismissed] = useState(false);
  const isClaim = puzzle !== undefined && !puzzle.isProven;
  const par = puzzle?.isProven ? puzzle.par : undefined;

  useEffect(() => {
    const draft = draftOf(actor.getSnapshot().context.record.config);
    if (!isClaim) return undefined;
    const subscription = solver.on('proven', ({ par, isGreedy }) => {
      change((old) => ({
        ...{ par, isGreedy, isProven: true },
        stars: old.par === par ? old.stars : Math.min(old.stars, 1),
      }));
    });
    solver.send({ type: 'check', puzzle: startOf(draft) });
    return () => {
      subscription.unsubscribe();
    };
  }, [actor, solver, change, isClaim]);

  useEffect(() => {
    if (par === undefined || par === claimed) return;
    const { record, undone } = actor.getSnapshot().context;
    const config = { ...record.config, puzzle: { ...puzzleOf(record.config), par } };
    actor.send({ type: 'load', record: { ...record, config }, undone });
  }, [actor, par, claimed]);

  function note(): string | undefined {
    if (par !== undefined && firstClaim !== undefined && par !== firstClaim) {
      return t('It came with par {claimed}, but the true par is {par}.', {
        claimed: firstClaim,
        par,
      });
    }
    if (verdict?.type === 'gave-up') return t('This puzzle is too large to check its par.');
    return verdict && verdict.type !== 'proven' ? describe(t, verdict) : undefined;
  }

  const text = note();
  if (!text || isDismissed) return undefined;
  return (
    <div className="gh-emo-notes">
      <div className="gh-notice" role="alert">
        <p>{text}</p>
        <Button
          quiet
          icon="close"
          aria-label={t('Dismiss')}
          onClick={() => {
            setDismissed(true);
            focusPlay();
          }}
        />
      </div>
    </div>
  );
}

interface EndButtonsProps extends Links {
  isSolved: boolean;
  /** Renders `Play again`, which is the main button unless there is one to send with. */
  again: (isPrimary: boolean) => ReactElement;
}

/** The maker of a puzzle goes on to edit or share it, and a friend sends their solution back. */
export function EndButtons({
  isSolved,
  again,
  linkTo,
  linkToReplay,
}: EndButtonsProps): ReactElement {
  const t = useTranslate();
  const [puzzle] = useListed();
  const record = useSnapshot(({ context }) => context.record);
  const canSend = useSnapshot(starsWon) > 0 && isSolved;

  if (puzzle && !puzzle.isReceived) {
    return (
      <>
        <MakerButton
          icon="pencil"
          label={t('Edit')}
          opens={{ puzzle, page: 'layout' }}
          linkTo={linkTo}
        />
        {isSolved && puzzle.isProven && (
          <MakerButton
            icon="redo"
            label={t('Share it')}
            opens={{ puzzle, page: 'share' }}
            linkTo={linkTo}
          />
        )}
        {again(true)}
      </>
    );
  }
  return (
    <>
      {again(!canSend)}
      {canSend && (
        <SendButton
          link={linkToReplay?.bind(null, record)}
          record={record}
          title={t('My solution of {name}', { name: nameOfPuzzle(t, puzzleOf(record.config)) })}
        >
          {t('Send my solution')}
        </SendButton>
      )}
    </>
  );
}
