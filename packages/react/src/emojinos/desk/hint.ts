import { bot } from '@games/emojinos/bot';
import { phrase } from '../../shared/words/translate.ts';
import { sceneNow, type Game } from './game.ts';
import { choicesOf, choose } from './holding.ts';

const UNSOLVABLE = phrase('It cannot be solved from here. Undo a tile.');

/** Takes up the tile that the bot would play, and points at its cell. */
export function hint(game: Game): void {
  const { actor, desk } = game;
  const scene = sceneNow(game);
  const move = bot(scene.position);
  actor.send({ type: 'assist' });
  if (!move) {
    desk.setState({ refusal: { text: UNSOLVABLE } });
    return;
  }
  const cell = { x: move.x, y: move.y };
  choose(game, choicesOf(scene, desk.getState()).indexOf(move.tile));
  desk.setState({ cursor: cell, tip: cell });
}
