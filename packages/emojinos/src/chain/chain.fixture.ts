import { rules } from '../rules.ts';

/** Plays a step's changes on a list of tiles, as a board would show them. */
function applyChanges(tiles, changes) {
  const board = new Map(tiles.map((placed) => [`${placed.x} ${placed.y}`, placed]));
  for (const change of changes) {
    const gone =
      change.type === 'move' ? change.from : change.type === 'arrive' ? undefined : change;
    if (gone) board.delete(`${gone.x} ${gone.y}`);
  }
  for (const { type, tile, x, y } of changes) {
    if (type === 'remove') continue;
    if (board.has(`${x} ${y}`)) throw new Error(`Two tiles are on ${x} ${y}.`);
    board.set(`${x} ${y}`, { tile, x, y });
  }
  return [...board.values()];
}

/** Places a tile, and draws the board after each step from the effects alone. */
export function place(text, board, move) {
  const start = rules.start(rules.parseConfig({ mode: 'sandbox', rules: text, board }), '');
  const { state, effects } = rules.play(start, move);
  let tiles = [...start.tiles, effects[0]];
  const steps = effects
    .filter(({ type }) => type === 'rewrite')
    .map(({ changes }) => rules.draw({ tiles: (tiles = applyChanges(tiles, changes)) }));
  const halt = effects.find(({ type }) => type === 'halt');
  return {
    start,
    state,
    effects,
    steps,
    halt,
    after: rules.draw(state),
    score: rules.score(state),
  };
}

export const picture = (text) => text.trim().replaceAll(/^ +/gm, '');
