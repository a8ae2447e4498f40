import { rules } from './rules.ts';

export const shaft = (board, version) => rules.start(rules.parseConfig({ board }), '', version);

export const picture = (text) => text.trim().replaceAll(/^ +/gm, '');

/** Plays each move and ticks until the player rests. A move that is refused is skipped. */
export function race(start, ...moves) {
  let state = start;
  const effects = [];
  for (const move of moves) {
    for (let step = rules.play(state, move); step; step = state.action && rules.tick(state)) {
      state = step.state;
      effects.push(...step.effects);
    }
  }
  const types = effects.map(({ type }) => type).join(' ');
  return { state, effects, types, after: rules.draw(state), time: state.time };
}
