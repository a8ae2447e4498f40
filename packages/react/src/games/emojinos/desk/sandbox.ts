import { InputError } from '@games/core';
import { rules, type Cell, type Config, type State } from '@games/emojinos';
import { EMPTY } from '@games/emojinos/language';
import { phrase } from '../../../kit/index.ts';
import { boundsOf } from '../board/camera.ts';
import { keyOf } from '../board/cell.ts';
import { sceneNow, type Game } from './game.ts';
import { heldTile } from './holding.ts';

/** A config's board has a character and a space for each cell, and is limited in length. */
const MOST_CELLS = 480_000;

interface Change {
  rules?: string;
  tiles?: State['tiles'];
  /** One undo takes this back together with the edit before it. */
  amends?: boolean;
}

export const rulesOf = (config: Config): string => (config.mode === 'sandbox' ? config.rules : '');

/** The sandbox as it is now, with any of its parts replaced. Throws `InputError` past a limit. */
export function sandboxConfig(game: Game, change: Change = {}): Config {
  const { state } = game.actor.getSnapshot().context;
  const { tiles = state.tiles, rules: text = rulesOf(sceneNow(game).config) } = change;
  const { left, top, right, bottom } = boundsOf(tiles);
  if ((right - left + 1) * (bottom - top + 1) > MOST_CELLS) {
    throw new InputError(phrase('The tiles lie too far apart to be kept. Clear the board first.'));
  }
  return rules.parseConfig({
    mode: 'sandbox',
    rules: text,
    board: rules.draw({ ...state, tiles }),
  });
}

/**
 * Restarts the sandbox with other rules or tiles, and leaves all else looking as it was. If it
 * cannot, it shows the reason and gives it.
 */
export function edit(game: Game, change: Change): string | undefined {
  const { actor, desk } = game;
  const { state } = actor.getSnapshot().context;
  const { camera, cursor } = desk.getState();
  let config: Config;
  try {
    config = sandboxConfig(game, change);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    desk.setState({ refusal: { text: error.message } });
    return error.message;
  }
  // A new comment must not cost the player their score and their undo.
  if (!change.tiles && rulesOf(config) === rulesOf(sceneNow(game).config)) return undefined;

  actor.send({ type: 'edit', config, amends: change.amends });
  // The new board counts its cells from its own top left.
  const { left, top } = boundsOf(change.tiles ?? state.tiles);
  desk.setState({
    camera: { ...camera, x: camera.x - left, y: camera.y - top, glides: false },
    cursor: cursor && { x: cursor.x - left, y: cursor.y - top },
  });
  return undefined;
}

/** Puts the held tile on any cells, or rubs them out, and fires no rule. Says if any changed. */
export function paint(game: Game, cells: Cell[], amends = false): boolean {
  const { tiles } = game.actor.getSnapshot().context.state;
  const tile = heldTile(sceneNow(game), game.desk.getState()) ?? EMPTY;
  const board = new Map(tiles.map((placed) => [keyOf(placed), placed]));
  const changing = cells.filter((cell) => (board.get(keyOf(cell))?.tile ?? EMPTY) !== tile);
  for (const { x, y } of changing) {
    if (tile === EMPTY) board.delete(keyOf({ x, y }));
    else board.set(keyOf({ x, y }), { tile, x, y });
  }
  return changing.length > 0 && !edit(game, { tiles: [...board.values()], amends });
}
