import { rules, type Move, type State } from '@games/bubble-jam';
import { bot } from '@games/bubble-jam/bot';
import type { GameRecord } from '@games/core';
import { Random } from '@games/core/kit';

export type Player = (state: State, random: Random) => Move | undefined;

const SECOND = 60;
const FULL_TURN = 3600;

/** Three shots a second, at any angle. */
export const randomFire: Player = ({ time }, random) =>
  time % (SECOND / 3) === 0 ? { shoot: random.below(FULL_TURN) } : undefined;

/** The bot's choices, at one shot a second and up to 2.5 degrees off: a stand-in for a person. */
export const unhurried: Player = (state, random) => {
  if (state.time - (state.cannon.firedAt ?? 0) < SECOND) return undefined;
  const move = bot(state);
  if (typeof move !== 'object') return move;
  return { shoot: (move.shoot + random.below(51) - 25 + FULL_TURN) % FULL_TURN };
};

/** Plays a game to its end, or until `isDone`. */
export function playOut(
  player: Player,
  input: object,
  seed: string,
  isDone: (state: State) => boolean = () => false,
): { state: State; record: GameRecord } {
  const config = rules.parseConfig(input);
  const random = Random.fromSeed(`player of ${seed}`);
  const moves: GameRecord['moves'] = [];
  let state = rules.start(config, seed);
  while (state.status === 'playing' && !isDone(state)) {
    const move = player(state, random);
    const step = move && rules.play(state, move);
    if (step) moves.push([state.time, move]);
    state = rules.tick(step?.state ?? state).state;
  }
  const { id: game, version } = rules;
  return { state, record: { format: 1, game, version, config, seed, moves, ticks: state.time } };
}
