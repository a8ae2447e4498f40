// The content of the maker's dialog: the list of puzzles, or the pages of one that is being made.
import { rules, type State } from '@games/emojinos';
import { limits } from '@games/emojinos/language';
import { useEffect, useRef, useState, type ReactElement, type ReactNode } from 'react';
import { Button, Field, useSelector, useTranslate } from '../../../kit/index.ts';
import { useEmojinos, useViewState } from '../controller.ts';
import { Picker } from '../editor/picker.tsx';
import { useMadeParts } from '../lazy.ts';
import { modes, OWN_SANDBOX } from '../modes/modes.ts';
import { goalOf, modeOf, nameOfPuzzle } from '../modes/titles.ts';
import { configOf, draftOfSandbox, startOf } from './draft.ts';
import { LayoutPage } from './layout-page.tsx';
import { ListPage } from './list-page.tsx';
import type { Opening } from './play.tsx';
import { listed, type Puzzle } from './puzzles.ts';
import { RulesPage } from './rules-page.tsx';
import { SendButton, type Links } from './send.tsx';
import { useEditing, type Editing } from './use-editing.ts';
import { lackOf } from './verdict.tsx';

type PageName = 'layout' | 'rules' | 'tiles' | 'share';

interface Task {
  puzzle: Puzzle;
  page: PageName;
  /** The sandbox that it began as. */
  from?: State;
}

export interface MakerProps extends Links {
  /** The list, a puzzle made from the sandbox, or a page of a listed one. */
  opens: 'list' | 'sandbox' | Task;
  close: () => void;
}

/** What each sandbox has been made into, so that a dialog that is closed by accident reopens on it. */
const begun = new WeakMap<State, Puzzle>();

export default function Maker({ opens, close, linkTo }: MakerProps): ReactElement {
  const { config, position } = useViewState();
  const { choose } = modes.useMode();
  // The puzzle that is chosen then opens at once.
  useMadeParts(true);

  function newTask(mayResume: boolean): Task {
    const from =
      config.mode === 'sandbox' ? position : rules.start(rules.parseConfig(OWN_SANDBOX), '');
    const earlier = mayResume ? begun.get(from) : undefined;
    return { puzzle: earlier ?? listed(draftOfSandbox(from), { at: 0 }), page: 'layout', from };
  }
  const [task, setTask] = useState(() =>
    opens === 'sandbox' ? newTask(true) : opens === 'list' ? undefined : opens,
  );

  function open(opening: Opening): void {
    choose({ mode: 'made', variant: JSON.stringify(opening) }, modeOf(config));
    close();
  }
  const play = (puzzle: Puzzle): void => {
    open({ config: configOf(puzzle, puzzle.par) });
  };

  if (task) {
    return (
      <Editor {...task} linkTo={linkTo} onPlay={play} onList={setTask.bind(null, undefined)} />
    );
  }
  return (
    <Page>
      <ListPage
        onNew={() => {
          setTask(newTask(false));
        }}
        onEdit={(puzzle, page) => {
          setTask({ puzzle, page });
        }}
        onPlay={play}
        onOpen={open}
      />
    </Page>
  );
}

/** It takes the focus, since the button that led to it is gone. */
function Page({ children }: { children: ReactNode }): ReactElement {
  const page = useRef<HTMLDivElement>(null);
  useEffect(() => {
    page.current?.focus({ preventScroll: true });
    const body = page.current?.parentElement;
    if (body) body.scrollTop = 0;
  }, []);
  return (
    <div ref={page} className="gh-emo-maker" tabIndex={-1}>
      {children}
    </div>
  );
}

interface EditorProps extends Task, Links {
  onPlay: (puzzle: Puzzle) => void;
  onList: () => void;
}

function Editor(props: EditorProps): ReactElement {
  const t = useTranslate();
  const { from, linkTo, onPlay, onList } = props;
  const editing = useEditing(props.puzzle, (puzzle) => from && begun.set(from, puzzle));
  const { puzzle, solver } = editing;
  const [page, show] = useState(props.page);
  const [picked, pick] = useState<string>();
  const isChecking = useSelector(solver, (snapshot) => snapshot.matches('checking'));
  const back = show.bind(null, 'layout');
  const isReady = lackOf(t, puzzle) === undefined;

  function goOn(): void {
    if (puzzle.isProven) show('share');
    else solver.send(isChecking ? { type: 'cancel' } : { type: 'check', puzzle: startOf(puzzle) });
  }

  const list = (
    <Button icon="list" aria-label={t('Your puzzles')} title={t('Your puzzles')} onClick={onList}>
      {!puzzle.isProven && t('Your puzzles')}
    </Button>
  );
  const done = (
    <div className="gh-emo-foot">
      <Button primary onClick={back}>
        {t('Done')}
      </Button>
    </div>
  );
  return (
    <Page key={page}>
      {page === 'layout' && (
        <LayoutPage {...editing} picked={picked} onPick={pick} onShow={show}>
          {list}
          {isReady && puzzle.isProven && (
            <Button icon="play" onClick={onPlay.bind(null, puzzle)}>
              {t('Try it')}
            </Button>
          )}
          {isReady && (
            <Button primary onClick={goOn}>
              {puzzle.isProven ? t('Share it') : isChecking ? t('Stop') : t('Check')}
            </Button>
          )}
        </LayoutPage>
      )}
      {page === 'rules' && <RulesPage {...editing} />}
      {page === 'tiles' && (
        <Picker
          onPick={(tile) => {
            pick(tile);
            back();
          }}
        />
      )}
      {page === 'share' ? (
        <SharePage {...editing} linkTo={linkTo}>
          {list}
          <Button icon="pencil" onClick={back}>
            {t('Edit')}
          </Button>
        </SharePage>
      ) : (
        page !== 'layout' && done
      )}
    </Page>
  );
}

function SharePage(props: Editing & Links & { children: ReactNode }): ReactElement {
  const t = useTranslate();
  const { puzzle, edit, linkTo, children } = props;
  const { record } = useEmojinos().actor.getSnapshot().context;
  const config = configOf(puzzle, puzzle.par);
  const { format, game, version } = record;

  return (
    <>
      {puzzle.isReceived ? (
        <h3>{nameOfPuzzle(t, puzzle)}</h3>
      ) : (
        <Field
          aria-label={t('Name your puzzle')}
          placeholder={t('Name your puzzle')}
          dir="auto"
          maxLength={limits.MAX_TITLE}
          value={puzzle.title}
          onChange={({ target }) => {
            edit({ title: target.value.slice(0, limits.MAX_TITLE) });
          }}
        />
      )}
      <p>{`${goalOf(t, config, startOf(puzzle))} ${t('Par')} ${puzzle.par ?? ''}`}</p>
      <p className="gh-note">
        {t('Your friend gets the puzzle and no solution, and can send theirs back to you.')}
      </p>
      <div className="gh-emo-row">
        {children}
        <SendButton
          key={puzzle.title}
          link={linkTo?.bind(null, config)}
          record={{ format, game, version, config, seed: '', moves: [], ticks: 0 }}
          title={nameOfPuzzle(t, puzzle)}
        >
          {linkTo ? t('Send a link') : t('Save as a file')}
        </SendButton>
      </div>
    </>
  );
}
