// What blocks do by themselves: they come loose, fall, stick to their own colour and vanish.
import { COLOURS, EMPTY, tileAt, withTile } from '../shaft.ts';
import type { Cell } from '../types.ts';
import { CAPSULE, GAS, stratumAt, TANK, TIMBER, WIDTH } from './strata.ts';
import type { DescentState, Draft, Slab } from './types.ts';

/** All blocks move together, by one row in this many ticks. The times below are multiples of it. */
export const BEAT = 8;
const SHAKE = 64;
/** After a chain, and in the core. */
const SHORT_SHAKE = 24;
const VANISH = 24;
/**
 * No block enters the player's cell until it has been overhead for this long. That is 250 ms to
 * react, the rest of a dig, and the blows that break a rock on the way out.
 */
export const WARNING = 48;
/** The warning begins for a block this many rows up, which every screen shows. */
const WARNING_ROWS = 4;
const SMALLEST_CHAIN = 4;

/** The player can enter these with no dig. */
export const isOpen = (tile = '#'): boolean => (EMPTY + CAPSULE + TANK + GAS).includes(tile);

const indexOf = ({ x, y }: Cell): number => y * WIDTH + x;

/** Blocks that move as one, and the slab that each was in a beat ago. */
interface Group {
  tile: string;
  cells: Cell[];
  were: (Slab | undefined)[];
}

/** Returns the groups that begin in the rows down to `floor`, and each cell's by its index. */
function groupsIn({ shaft, slabs }: DescentState, floor: number): [Group[], (Group | undefined)[]] {
  const slabAt = Array<Slab | undefined>(shaft.length * WIDTH);
  for (const slab of slabs) for (const cell of slab.cells) slabAt[indexOf(cell)] = slab;
  const groups: Group[] = [];
  const groupAt = Array<Group | undefined>(slabAt.length);

  // `clusterAt` keeps a set for each group, which a replay of some thousand beats cannot afford.
  function fill(group: Group, x: number, y: number): void {
    const at = y * WIDTH + x;
    if (x < 0 || x === WIDTH || y < 0 || groupAt[at] || shaft[y]?.[x] !== group.tile) return;
    groupAt[at] = group;
    group.cells.push({ x, y });
    group.were.push(slabAt[at]);
    if (!COLOURS.includes(group.tile)) return;
    fill(group, x - 1, y);
    fill(group, x + 1, y);
    fill(group, x, y - 1);
    fill(group, x, y + 1);
  }
  for (let y = 0; y <= floor; y++) {
    for (let x = 0; x < WIDTH; x++) {
      const tile = shaft[y]?.[x] ?? EMPTY;
      if (tile === EMPTY || groupAt[y * WIDTH + x]) continue;
      const group: Group = { tile, cells: [], were: [] };
      groups.push(group);
      fill(group, x, y);
    }
  }
  return [groups, groupAt];
}

const isFalling = (slab?: Slab): boolean => slab?.phase === 'falling';
const chainOf = ({ were }: Group): Slab | undefined =>
  were.find((slab) => slab?.phase === 'chaining');

const isMadeByFall = ({ were }: Group): boolean =>
  were.length >= SMALLEST_CHAIN && were.some(isFalling) && !were.every(isFalling);

/** Takes blocks out of the shaft, and out of their slabs. */
export function remove({ state }: Draft, cells: readonly Cell[]): void {
  const shaft = (state.shaft = withTile(state.shaft, cells, EMPTY));
  state.slabs = state.slabs.flatMap((slab) => {
    const left = slab.cells.filter((cell) => tileAt(shaft, cell) !== EMPTY);
    return left.length > 0 ? { ...slab, cells: left } : [];
  });
}

/** Advances every block by one beat. A block may end in the player's cell. */
export function moveBlocks(draft: Draft): void {
  const { state, effects } = draft;
  const { time, player } = state;
  let vanished = 0;
  for (const { phase, cells, end, link } of state.slabs) {
    if (phase !== 'chaining' || end > time) continue;
    effects.push({ type: 'vanish', tile: tileAt(state.shaft, cells[0] ?? player), cells, link });
    remove(draft, cells);
    vanished = Math.max(vanished, link);
  }

  // Below this row the ground is whole and at rest.
  const floor = Math.max(
    state.shaft.findLastIndex((row) => row.includes(EMPTY)),
    ...state.slabs.map(({ cells }) => Math.max(...cells.map(({ y }) => y))),
  );
  const [groups, groupAt] = groupsIn(state, floor);
  /** Those groups, and all that lie on them. */
  function stackedOn(isBase: (group: Group) => unknown): Set<Group | undefined> {
    const stack = new Set<Group | undefined>(groups.filter(isBase));
    for (const group of stack) {
      for (const cell of group?.cells ?? [])
        if (cell.y > 0) stack.add(groupAt[indexOf(cell) - WIDTH]);
    }
    return stack;
  }
  const supported = stackedOn(
    (group) =>
      chainOf(group) ??
      (isMadeByFall(group) ||
        (TIMBER + GAS).includes(group.tile) ||
        group.cells.some(({ y }) => y >= floor)),
  );
  const shake = vanished > 0 || stratumAt(state.depth) === 'core' ? SHORT_SHAKE : SHAKE;
  const dropTime = ({ were }: Group): number =>
    Math.max(...were.map((slab) => slab?.end ?? time + shake));
  const overhead = state.warning < WARNING && groupAt[indexOf(player) - WIDTH];
  const waiting = stackedOn(
    (group) =>
      !supported.has(group) &&
      (dropTime(group) > time || (group === overhead && !isOpen(group.tile))),
  );

  const slabs: Slab[] = [];
  const falling: Group[] = [];
  for (const group of groups) {
    const { tile, cells, were } = group;
    if (supported.has(group) && !were.some(Boolean)) continue;
    const link = Math.max(...were.map((slab) => slab?.link ?? vanished));
    const chain = chainOf(group);
    if (chain) {
      slabs.push({ ...chain, cells });
    } else if (isMadeByFall(group)) {
      slabs.push({ phase: 'chaining', cells, start: time, end: time + VANISH, link: link + 1 });
      effects.push({ type: 'chain', tile, cells, link: link + 1 });
    } else if (supported.has(group)) {
      if (were.some(isFalling)) effects.push({ type: 'settle', cells });
    } else if (waiting.has(group)) {
      const start = were.find((slab) => slab?.phase === 'shaking')?.start ?? time;
      slabs.push({ phase: 'shaking', cells, start, end: dropTime(group), link });
      if (start === time) effects.push({ type: 'shake', cells });
    } else {
      const below = cells.map(({ x, y }) => ({ x, y: y + 1 }));
      slabs.push({ phase: 'falling', cells: below, start: time, end: time + BEAT, link });
      state.shaft = withTile(state.shaft, cells, EMPTY);
      falling.push({ ...group, cells: below });
    }
  }
  for (const { cells, tile } of falling) state.shaft = withTile(state.shaft, cells, tile);
  if (slabs.length + state.slabs.length > 0) state.slabs = slabs;
}

/** The nearest block over the player, if it is shaking or falling, and near enough for a warning. */
export function threatTo({
  shaft,
  player: { x, y },
  slabs,
}: DescentState): [slab: Slab, rows: number] | undefined {
  const roof = shaft.findLastIndex((row, at) => at < y && !isOpen(row[x]));
  const slab = slabs.find(({ cells }) => cells.some((cell) => cell.x === x && cell.y === roof));
  return slab && slab.phase !== 'chaining' && y - roof <= WARNING_ROWS
    ? [slab, y - roof]
    : undefined;
}
