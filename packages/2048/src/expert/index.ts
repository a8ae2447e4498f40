import type { Evaluation } from '@games/core/review';
import * as searchBot from '../bot/index.ts';
import { budgetScale, rankOf } from '../bot/search.ts';
import { DIRECTIONS, rules } from '../rules.ts';
import type { Move, State } from '../types.ts';
import { downgrade } from './downgrade.ts';
import { SEARCH_BINARY } from './search-binary.ts';
import { decode, download } from './weights.ts';

export interface Expert {
  /** The best move, `continue` after a win, or `undefined` after a loss. */
  readonly bot: (state: State) => Move | undefined;
  /**
   * Each legal move, with about how many more points the game should bring from it. Where the search
   * bot serves, the values are its own, from 0 to 1.
   */
  readonly evaluate: (state: State) => Evaluation<Move>[];
}

export interface ExpertOptions {
  /** Where the weights are, for an app that serves them itself. */
  url?: URL;
  /** Gets the share of the weights that has arrived, from 0 to 1. */
  onProgress?: (share: number) => void;
  /** About how many times as long it thinks. */
  effort?: number;
}

/** The exports of `apps/expert/assembly/search.ts`. */
interface Search extends WebAssembly.Exports {
  setWeight: (feature: number, weight: number) => void;
  setStep: (points: number) => void;
  search: (board: bigint, enough: number) => void;
  valueOf: (direction: number) => number;
}

const pack = (ranks: readonly number[]): bigint =>
  ranks.reduceRight((board, rank) => (board << 4n) | BigInt(rank), 0n);

/** The board as the network reads it, if it is of the game that the network has learned. */
function ranksOf(state: State): readonly number[] | undefined {
  const isUsual = state.size === 4 && !state.spawns && state.left === undefined;
  return isUsual && rules.status(state) !== 'won' ? downgrade(state.cells.map(rankOf)) : undefined;
}

/**
 * Fetches the weights of an n-tuple network, and resolves to a player that searches over it. The
 * search bot serves on any board but the usual 4×4, and on one with every tile from 2 to 16384.
 * Each call fetches them anew.
 */
export async function loadExpert({
  url = new URL('./weights.bin', import.meta.url),
  onProgress,
  effort = 1,
}: ExpertOptions = {}): Promise<Expert> {
  if (!(effort >= 0.01 && effort <= 1000))
    throw new RangeError('effort must be from 0.01 to 1000.');
  const binary = Uint8Array.from(atob(SEARCH_BINARY), (char) => char.charCodeAt(0));
  const { instance } = await WebAssembly.instantiate(binary);
  const { setWeight, setStep, search, valueOf } = instance.exports as Search;
  await download(url, onProgress)
    .then((file) => decode(file, setWeight))
    .then(setStep)
    .catch((cause: unknown) => {
      throw new Error(`The expert's weights did not load from ${String(url)}. ${String(cause)}`, {
        cause,
      });
    });

  function valuesOf(ranks: readonly number[]): Evaluation<Move>[] {
    search(pack(ranks), effort * 2 * budgetScale(ranks));
    const slides = DIRECTIONS.map((move, index) => ({ move, value: valueOf(index) }));
    return slides.filter(({ value }) => value > 0);
  }

  return {
    evaluate(state) {
      const ranks = ranksOf(state);
      return ranks ? valuesOf(ranks) : searchBot.evaluate(state);
    },
    bot(state) {
      const ranks = ranksOf(state);
      if (!ranks) return searchBot.bot(state);
      return valuesOf(ranks).sort((a, b) => b.value - a.value)[0]?.move;
    },
  };
}
