// Players of Descent that behave like people. Each plans as the bot does, on the part of the screen
// that it takes in, and is slower, later and less sure.
import { Random } from '@games/core/kit';
import { rules, type DescentEffect, type DescentState, type Move } from '@games/dig';
import { bot } from '@games/dig/bot';

const MOVES: Move[] = ['left', 'right', 'dig'];

/** Is made for one dive, and is asked at every tick at which the player is free. */
export type Diver = (random: Random) => (state: DescentState) => Move | undefined;

interface Habits {
  /** The rows that it reads below itself. */
  rows: number;
  /**
   * In milliseconds, each give or take 40%: before another key, and before the same one again. It
   * takes no such time once it has noticed a block overhead.
   */
  thought: number;
  repeat: number;
  /** The milliseconds until it notices a block overhead. */
  reaction: number;
  /** Percentages: of presses that are any key, of capsules that it overlooks, and of such blocks that it notices four times as late. */
  slips: number;
  overlooks: number;
  lapses: number;
}

const person =
  ({ rows, thought, repeat, reaction, slips, overlooks, lapses }: Habits): Diver =>
  (random) => {
    const ticksOf = (milliseconds: number): number =>
      (milliseconds * (60 + random.below(81)) * 60) / 100_000;
    const overlooked = new Map<number, boolean>();
    let next: { move: Move | undefined; at: number } | undefined;
    let last: Move | undefined;
    let noticesAt = 0;
    let hasNoticed = false;

    function seen(state: DescentState): DescentState {
      const shaft = state.shaft.slice(0, state.player.y + rows + 1).map((row, y) => {
        const depth = state.top + y;
        if (!overlooked.has(depth)) overlooked.set(depth, random.below(100) < overlooks);
        return overlooked.get(depth) ? row.replace('A', 'N') : row;
      });
      return { ...state, shaft, slabs: hasNoticed ? state.slabs : [] };
    }

    return (state) => {
      const time = state.time ?? 0;
      if (state.warning === 0) [noticesAt, hasNoticed] = [0, false];
      else noticesAt ||= ticksOf(reaction) * (random.below(100) < lapses ? 4 : 1);
      if (!hasNoticed && state.warning > noticesAt) {
        hasNoticed = true;
        next = undefined;
      }
      if (!next) {
        const move = random.below(100) < slips ? random.pick(MOVES) : bot(seen(state));
        next = {
          move,
          at: time + (hasNoticed && state.warning ? 0 : ticksOf(move === last ? repeat : thought)),
        };
      }
      // The clock waits for the first move.
      if (time > 0 && time < next.at) return undefined;
      [last, next] = [next.move, undefined];
      return last;
    };
  };

const holding =
  (move: Move): Diver =>
  () =>
  () =>
    move;

export const DIVERS = {
  'holding dig': holding('dig'),
  'holding left': holding('left'),
  'holding right': holding('right'),
  'random keys': (random) => () => random.pick(MOVES),
  novice: person({
    rows: 2,
    thought: 650,
    repeat: 250,
    reaction: 500,
    slips: 12,
    overlooks: 35,
    lapses: 15,
  }),
  casual: person({
    rows: 3,
    thought: 400,
    repeat: 120,
    reaction: 350,
    slips: 6,
    overlooks: 20,
    lapses: 8,
  }),
  keen: person({
    rows: 6,
    thought: 150,
    repeat: 30,
    reaction: 250,
    slips: 2,
    overlooks: 3,
    lapses: 2,
  }),
  bot: () => bot,
} satisfies Record<string, Diver>;

export interface Dive {
  end: DescentState;
  moves: [tick: number, move: Move][];
  effects: DescentEffect[];
}

/** Plays until the last life is lost, or the player is at `depth`. */
export function dive(diver: Diver, seed: string, depth = Infinity): Dive {
  const choose = diver(Random.fromSeed(`player ${seed}`));
  const start = rules.start(rules.parseConfig({ mode: 'descent' }), seed) as DescentState;
  const run: Dive = { end: start, moves: [], effects: [] };
  while (run.end.lives > 0 && run.end.depth < depth) {
    const move = run.end.action ? undefined : choose(run.end);
    const played = move && rules.play(run.end, move);
    if (played) run.moves.push([run.end.time ?? 0, move]);
    const step = played ?? rules.tick?.(run.end);
    run.effects.push(...(step?.effects as DescentEffect[]));
    run.end = step?.state as DescentState;
  }
  return run;
}
