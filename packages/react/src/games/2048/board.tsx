import { machine, rules, type Config, type Effect, type Move, type State } from '@games/2048';
import {
  lazy,
  useEffect,
  useId,
  useRef,
  useState,
  useSyncExternalStore,
  type CSSProperties,
  type ReactElement,
  type ReactNode,
  type RefObject,
} from 'react';
import { useStore } from 'zustand';
import {
  defineBoard,
  LazyBoundary,
  useControls,
  useLayoutEffect,
  useTranslate,
  type BareProps,
  type BoardDefinition,
  type BoardView,
  type PartProps,
} from '../../kit/index.ts';
import { animateBoard, hurriedTracks, MergingTiles, trackPace, type Pace } from './animation.tsx';
import { useBoardInput } from './controls.ts';
import type { FastTiles } from './fast-tiles.ts';
import { narrate } from './text.ts';
import { Grid, TileContext, type TileProps } from './tiles.tsx';

type Machine = typeof machine;
type Parts = PartProps<Machine, Pace, TileProps>;

export const board: BoardDefinition<State, Move, Config, Effect, Machine, Pace, TileProps> = {
  rules,
  machine,
  Board,
  Provider: TileProvider,
  createController: trackPace,
  narrate,
  sounds: () => import('./sounds.ts'),
  music: () => import('./music.ts'),
  looks: {
    load: () => import('./looks.tsx'),
    isOffered: ({ storageKey, renderTile }) => storageKey !== undefined && !renderTile,
    replacedBy: ({ renderTile }) => renderTile && 'tiles',
  },
  gamepad: { keys: { start: 'KeyM' } },
};

export interface Board2048Props extends BareProps<State, Move, Config, Effect>, TileProps {}

/** The board alone, with its keys and swipes, for a game from `useGame`. */
export const Board2048 = /* @__PURE__ */ defineBoard(board);

function TileProvider({ props, children }: Parts & { children: ReactNode }): ReactElement {
  return <TileContext.Provider value={props.renderTile}>{children}</TileContext.Provider>;
}

/** Two of these make the first merge that has particles, so their code arrives in time. */
const LOAD_PARTICLES_AT = 64;

// They are only decoration, so a failed load shows no error.
const MergeParticles = /* @__PURE__ */ lazy(() =>
  import('./particles.tsx').catch(() => ({ default: () => null })),
);

/**
 * Renders once per move, with the end position. One animation then slides the tiles there and holds
 * back the merged and new ones. Rendering each phase in turn would cost the main thread more frames.
 * The price is that the score and the announcement change 100 ms before a merge is seen.
 */
function Board({ session, controller: pace, state }: BoardView<State, Move> & Parts): ReactElement {
  const t = useTranslate();
  const { actor, motion } = session;
  const { size, cells } = state;
  const isHurried = useSyncExternalStore(pace.subscribe, pace.isHurried, pace.isHurried);
  const element = useRef<HTMLDivElement>(null);
  const instructions = useId();
  const { undo } = useControls();
  const fastTiles = useFastTiles(session, element, pace, isHurried);
  const covered = useStore(pace.covered);

  useBoardInput(session, element);
  useLayoutEffect(() => {
    if (pace.covered.getState()) return undefined;
    const snapshot = actor.getSnapshot();
    const { context } = snapshot;
    const isFast = isHurried && snapshot.matches('animating');
    const tracks = isFast ? hurriedTracks(state, context.effects) : undefined;
    if (fastTiles.current?.show(tracks)) return undefined;
    return motion[context.effects.length > 0 ? 'play' : 'playDecorative']((animate) => {
      if (element.current) animateBoard(animate, element.current, context, isHurried);
    });
  }, [actor, motion, pace, state, isHurried, fastTiles]);

  return (
    <div
      ref={element}
      className="gh-2048-board"
      data-dense={size >= 6 || undefined}
      style={{ '--size': size } as CSSProperties}
    >
      <Grid size={size} cells={covered ?? cells} describedBy={instructions} />
      {!isHurried && <MergingTiles session={session} />}
      {cells.some((value) => value >= LOAD_PARTICLES_AT) && (
        <LazyBoundary isQuiet>
          <MergeParticles session={session} />
        </LazyBoundary>
      )}
      <p id={instructions} hidden>
        {undo
          ? t('The arrow keys slide the tiles. B reads the board, and U takes a move back.')
          : t('Slide with the arrow keys. Two alike join into one.')}
      </p>
    </div>
  );
}

/** Fetched when play first gets fast. If it does not come, the elements are animated as ever. */
function useFastTiles(
  session: Parts['session'],
  board: RefObject<HTMLElement | null>,
  pace: Pace,
  isHurried: boolean,
): RefObject<FastTiles | undefined> {
  const fastTiles = useRef<FastTiles>(undefined);
  const [isNeeded, setIsNeeded] = useState(false);
  if (isHurried && !isNeeded) setIsNeeded(true);

  useEffect(() => {
    // The simulated DOMs that apps test in have nothing to draw on.
    if (!isNeeded || typeof OffscreenCanvas !== 'function') return undefined;
    let element = board.current;
    import('./fast-tiles.ts')
      .then(({ openFastTiles }) => {
        if (element) fastTiles.current = openFastTiles(session, element, pace);
      })
      .catch(() => undefined);
    return () => {
      element = null;
      fastTiles.current?.close();
      fastTiles.current = undefined;
    };
  }, [session, board, pace, isNeeded]);
  return fastTiles;
}
