// Decides whether a lesson is due, and shows its opening. All else is fetched at the first input.
import {
  createContext,
  startTransition,
  useContext,
  useEffect,
  useMemo,
  useState,
  type ReactElement,
  type ReactNode,
} from 'react';
import { windowOf } from '../dom.ts';
import { useLayoutEffect, useSelector } from '../hooks.ts';
import { useTranslate } from '../i18n/translate.ts';
import { listen } from '../listeners.ts';
import type { Session } from '../runtime/session.ts';
import { ALL_LESSONS, TUTORIAL } from '../storage/tutorial.ts';
import { keysBeside } from '../storage/web-storage.ts';
import { useIsWatched } from '../ui/assistance.tsx';
import { ActionButton } from '../ui/button.tsx';
import { useMountedGame, useRootAttribute } from '../ui/context.ts';
import { DeviceLine } from '../ui/messages.tsx';
import { useStored } from '../ui/use-stored.ts';
import type { AnyGameDefinition, AnyPartProps } from './definition.ts';

type Tutorial = NonNullable<AnyGameDefinition['tutorial']>;
type LessonCode = typeof import('./lesson.tsx') & Awaited<ReturnType<Tutorial['steps']>>;

const hasPlayed = ({ storageKey, rules }: Session): boolean =>
  keysBeside(storageKey ?? '').some((path) =>
    ['save', 'scores'].some((kind) => path.startsWith(`${storageKey}:${kind}:${rules.id}`)),
  );

/** What a lesson adds to a game: its card, and its marks on the board. */
type LessonParts = Partial<Record<'card' | 'marks', ReactElement>>;

const LessonContext = createContext<LessonParts>({});

/** Begins the tutorial again. A game with no lesson has none. */
export const RestartTutorialContext = createContext<(() => void) | undefined>(undefined);

interface TutorialProviderProps {
  tutorial: Tutorial | undefined;
  parts: AnyPartProps;
  children: ReactNode;
}

/** A component of its own, so that a lesson comes and goes with no render of the game around it. */
export function TutorialProvider({
  tutorial,
  parts,
  children,
}: TutorialProviderProps): ReactElement {
  const { restart, ...lesson } = useTutorial(tutorial, parts);
  return (
    <RestartTutorialContext.Provider value={restart}>
      <LessonContext.Provider value={lesson}>{children}</LessonContext.Provider>
    </RestartTutorialContext.Provider>
  );
}

export function LessonPart({ name }: { name: keyof LessonParts }): ReactElement | undefined {
  return useContext(LessonContext)[name];
}

function useTutorial(
  tutorial: Tutorial | undefined,
  parts: AnyPartProps,
): LessonParts & { restart?: () => void } {
  const t = useTranslate();
  const { session, isReadOnly } = useMountedGame();
  const { actor } = session;
  const [{ finished }, update] = useStored(TUTORIAL);
  const isWatched = useIsWatched();
  const {
    id,
    opening,
    steps = tutorial?.steps,
  } = useSelector(
    actor,
    ({ context }) => tutorial?.lessonFor(context.record.config),
    (a, b) => a?.id === b?.id,
  ) ?? {};

  // With nowhere to remember that it is over, it would begin at every visit.
  const { tutorial: mayBegin = session.storageKey !== undefined } = parts.props;
  // This runs before the session saves its game, which would then count as played.
  useLayoutEffect(() => {
    if (tutorial && mayBegin && !isReadOnly && !hasPlayed(session))
      update((known) => (known.finished ? known : { finished: [] }));
  }, [tutorial, mayBegin, isReadOnly, session, update]);

  const isOver = finished?.some((each) => each === id || each === ALL_LESSONS) ?? true;
  const due = isOver || isReadOnly || isWatched ? undefined : id;
  const movesBefore = useMemo(
    () => (due ? actor.getSnapshot().context.record.moves.length : 0),
    [actor, due],
  );
  const code = useLessonCode(due ? steps : undefined, !opening);

  function finish(lesson: string): void {
    update((known) => ({ finished: [...new Set(known.finished).add(lesson)] }));
  }
  const line = opening && <DeviceLine touch={t(opening.touch)} keys={t(opening.keys)} />;
  const restart = useMemo(
    () => (id ? update.bind(null, () => ({ finished: [] })) : undefined),
    [id, update],
  );
  const isShown = due !== undefined && code !== 'failed' && (code ?? line) !== undefined;
  useRootAttribute('data-lesson', isShown ? due : undefined);
  if (!isShown) return { restart };

  return {
    restart,
    marks: code && <code.LessonMarks />,
    card: (
      <div className="gh-tutorial" data-teaching={due}>
        <div role="group" aria-label={t('Tutorial')}>
          <div aria-live="polite" aria-atomic="true">
            {code ? (
              <code.LessonLine
                key={due}
                {...{ parts, movesBefore }}
                create={code.default}
                onFinish={finish.bind(null, due)}
              >
                {line}
              </code.LessonLine>
            ) : (
              <p>{line}</p>
            )}
          </div>
          <ActionButton
            quiet
            aria-label={t('Skip tutorial')}
            onPress={finish.bind(null, ALL_LESSONS)}
          >
            {t('Skip')}
          </ActionButton>
        </div>
      </div>
    ),
  };
}

/** Fetches the machine and a game's steps, at the first input or at once. */
function useLessonCode(
  steps: Tutorial['steps'] | undefined,
  isUrgent: boolean,
): LessonCode | 'failed' | undefined {
  const { root, pageKeys } = useMountedGame();
  const [fetched, setFetched] = useState<{ steps: unknown; code: LessonCode | 'failed' }>();
  const code = fetched?.steps === steps ? fetched?.code : undefined;

  useEffect(() => {
    if (!steps || code) return undefined;
    const load = (): void => {
      stop();
      Promise.all([import('./lesson.tsx'), steps()]).then(
        ([shared, own]) => {
          startTransition(() => {
            setFetched({ steps, code: { ...shared, ...own } });
          });
        },
        () => {
          setFetched({ steps, code: 'failed' });
        },
      );
    };
    const inputs = { keydown: load, pointerdown: load, pointermove: load, click: load };
    const stop = listen(pageKeys ? windowOf(root).document : root, inputs);
    if (isUrgent) load();
    return stop;
  }, [steps, isUrgent, code, root, pageKeys]);
  return code;
}
