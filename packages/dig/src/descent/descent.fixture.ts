import { rules } from '../rules.ts';

export const start = (seed = '') => rules.start(rules.parseConfig({ mode: 'descent' }), seed);

/** A Descent in a small shaft, with `@` for the player. Short rows are filled with timber. */
export function shaft(picture, fields = {}) {
  const rows = picture
    .trim()
    .split('\n')
    .map((row) => row.replaceAll(' ', '').padEnd(7, 'W'));
  const y = rows.findIndex((row) => row.includes('@'));
  const player = { x: rows[y].indexOf('@'), y };
  const cells = [...rows.map((row) => row.replace('@', '.')), 'WWWWWWW'];
  return { ...start(), shaft: cells, player, depth: y, time: 0, ...fields };
}

/** The first columns of such a shaft, in the same notation. */
export const pictureOf = (state, columns) =>
  rules
    .draw(state)
    .split('\n')
    .slice(0, -1)
    .map((row) => row.slice(0, 2 * columns - 1));

/** Plays each move as soon as the player is free. A number is some ticks to wait. */
export function run(state, ...inputs) {
  const effects = [];
  function apply(step) {
    ({ state } = step);
    effects.push(...step.effects);
  }
  for (const input of inputs) {
    if (typeof input === 'number') for (let at = 0; at < input; at++) apply(rules.tick(state));
    else
      for (apply(rules.play(state, input)); state.action && !state.loss;) apply(rules.tick(state));
  }
  return { ...state, effects, of: (type) => effects.filter((effect) => effect.type === type) };
}
