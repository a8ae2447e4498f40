import {
  openCells,
  positionOf,
  previewChain,
  previewSetup,
  rules,
  type Cell,
  type Config,
  type Effect,
  type machine,
  type Move,
  type Rewrite,
  type State,
} from '@games/emojinos';
import type { Actor, SnapshotFrom } from 'xstate';
import { phrase } from '../../kit/index.ts';
import { isSameCell } from './board/camera.ts';

export type EmojinosActor = Actor<typeof machine>;
export type Snapshot = SnapshotFrom<typeof machine>;
type Context = Snapshot['context'];

type Placement = Extract<Effect, { type: 'place' }>;
type Medal = NonNullable<State['medals']>[number];
export type Halt = Extract<Effect, { type: 'halt' }>;

/**
 * What the player sees now. The rules resolve a whole chain as soon as a tile is placed, and the
 * machine then shows it one phase at a time. So `context.state` is already the chain's end. Read
 * this in its place, and no frame, score or announcement runs ahead of the step on screen.
 */
export interface ViewState {
  config: Config;
  /** The board, hands and scores after the steps shown so far. */
  position: State;
  /** `matched` and `replaced` are the two halves of a step. */
  phase: 'rest' | 'placing' | 'matched' | 'replaced';
  /** The latest move. */
  placement?: Placement;
  step?: Rewrite;
  /** The place of `step` in its chain, or 0. */
  combo: number;
  /** Why the latest chain was stopped, once it has been. */
  halt?: Halt;
  /** The order that the latest chain filled, once it has ended. */
  filled?: Extract<Effect, { type: 'fill' }>;
  /** The medals that can be won, the lowest first. An assisted game has none. */
  medals: readonly Medal[];
  /** The player whose hand is shown, which is never the bot. */
  viewer: number;

  canPlace: boolean;
}

/** Caches a function's result for as long as its argument lives. */
export function weakMemo<Key extends object, Value extends object>(
  compute: (key: Key) => Value,
): (key: Key) => Value {
  const cache = new WeakMap<Key, Value>();
  return (key) => {
    const value = cache.get(key) ?? compute(key);
    cache.set(key, value);
    return value;
  };
}

// Many components read each snapshot, and a position can have thousands of tiles.
export const viewOf: (snapshot: Snapshot) => ViewState = weakMemo(computeView);
export const openCellsOf = weakMemo<State, Cell[]>(openCells);
const cachedPositionOf = weakMemo<Context, State>(positionOf);

/** Many of the machine's states look alike, and need no render. */
export const isSameView = (a: ViewState, b: ViewState): boolean =>
  (Object.keys(a) as (keyof ViewState)[]).every((key) => a[key] === b[key]);

export const isAgainstBot = (config: Config): boolean =>
  config.mode === 'duel' && config.opponent === 'bot';

const NO_MEDALS: readonly Medal[] = [];

function computeView(snapshot: Snapshot): ViewState {
  const { context } = snapshot;
  const { effects, shown } = context;
  const { config } = context.record;
  const position = cachedPositionOf(context);

  const seat = config.mode === 'duel' ? context.seat : undefined;
  const viewer = isAgainstBot(config) ? 0 : (seat ?? position.turn);
  const phase = phaseOf(snapshot);
  const combo = { rest: 0, placing: 0, matched: shown, replaced: shown - 1 }[phase];
  const [placement, step] = [effects[0], effects[combo]];
  return {
    config,
    position,
    phase,
    placement: placement?.type === 'place' ? placement : undefined,
    step: step?.type === 'rewrite' ? step : undefined,
    combo,
    halt: phase === 'rest' ? effects.find((effect) => effect.type === 'halt') : undefined,
    filled: phase === 'rest' ? effects.find((effect) => effect.type === 'fill') : undefined,
    medals: (context.record.assisted ? undefined : position.medals) ?? NO_MEDALS,
    viewer,
    canPlace: snapshot.matches('idle') && viewer === position.turn,
  };
}

function phaseOf(snapshot: Snapshot): ViewState['phase'] {
  const { effects, shown } = snapshot.context;
  if (snapshot.matches({ animating: 'flashing' }) || snapshot.matches({ paused: 'matched' })) {
    return 'matched';
  }
  const isPlaying = snapshot.matches('animating') || snapshot.matches('paused');
  if (!isPlaying || snapshot.matches({ animating: 'thinking' })) return 'rest';
  const last = effects[shown - 1]?.type;
  if (last === 'place') return 'placing';
  return last === 'rewrite' ? 'replaced' : 'rest';
}

/** The highest medal that the score has reached. */
export const medalOf = ({ medals, position }: ViewState): Medal | undefined =>
  medals.findLast(({ score }) => rules.score(position) >= score);

export const nextMedalOf = ({ medals, position }: ViewState): Medal | undefined =>
  medals.find(({ score }) => rules.score(position) < score);

/** On a larger board, previewing the held tile on every open cell would take too long. */
export const MAX_TILES_TO_MARK = 40;

/** Only a sandbox has more. */
export const MANY_RULES = 50;

/** A step costs more with every tile and rule, and a chain at the limits would stall the pointer. */
export function stepsPreviewed({ tiles, rules: { length } }: State): number {
  if (tiles.length > 10 * MAX_TILES_TO_MARK) return 2;
  return tiles.length > MAX_TILES_TO_MARK || length > MANY_RULES ? 5 : 30;
}

const previewsOf = weakMemo<State, Map<string, unknown>>(() => new Map());

/** The board, the panels, the lesson and the narration each ask about the same moves. */
function cached<Preview>(
  state: State,
  { tile, x, y }: Move,
  kind: string | number,
  compute: () => Preview,
): Preview {
  const [previews, key] = [previewsOf(state), `${tile} ${x} ${y} ${kind}`];
  if (!previews.has(key)) previews.set(key, compute());
  return previews.get(key) as Preview;
}

/** The steps that a move would trigger, up to `most`. */
export const chainOf = (state: State, move: Move, most = stepsPreviewed(state)): Rewrite[] =>
  cached(state, move, most, () => previewChain(state, move, most));

/** The chain that a move would set up for the next. */
export const setupOf = (state: State, move: Move): ReturnType<typeof previewSetup> =>
  cached(state, move, 'setup', () => previewSetup(state, move));

/** The marks count up to this many steps, which make a long chain. */
const MAX_SPARKS = 3;

export interface CellMarks {
  /** `fires`: the held tile would trigger a rule here. */
  offer: 'open' | 'fires';
  /** How many steps it would trigger, and how many it would set up for the next move. */
  sparks?: number;
  ring?: number;
}

/** What an open cell shows of the move that could be made on it. */
export function marksOf(position: State, move: Move): CellMarks {
  // To count the steps would give a puzzle away, and could take a sandbox long.
  const isCounted = position.mode === 'garden' || position.mode === 'duel';
  const { length } = chainOf(position, move, isCounted ? MAX_SPARKS : 1);
  const setup = setupOf(position, move);
  return {
    offer: length > 0 ? 'fires' : 'open',
    sparks: isCounted && length > 0 ? length : undefined,
    ring: setup && Math.min(setup.steps, MAX_SPARKS),
  };
}

/** The phrase that says why no tile can go on a cell, or `undefined` if one can. */
export function refusalReason(
  cell: Cell,
  { position, canPlace, phase }: ViewState,
): string | undefined {
  if (rules.status(position) !== 'playing' && phase === 'rest')
    return phrase('No tile can be placed.');
  if (!canPlace)
    return phase === 'rest'
      ? phrase('It is not your turn.')
      : phrase('The chain is still playing.');
  const isCell = (other: Cell): boolean => isSameCell(other, cell);
  if (position.tiles.some(isCell)) return phrase('That cell is taken.');
  if (position.tiles.length === 0 || openCellsOf(position).some(isCell)) return undefined;
  return phrase('A tile goes beside another.');
}
