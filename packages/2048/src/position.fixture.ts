import { rules } from './rules.ts';

export const position = (board, config = {}) =>
  rules.start(rules.parseConfig({ board, ...config }), 'test');

/** The board after a slide, before the new tile appears. */
export function withoutSpawn({ state, effects }) {
  return rules.draw({ ...state, cells: state.cells.with(effects.at(-1).cell, 0) });
}
