import type { Move, State } from '@games/emojinos';
import type { ReactElement } from 'react';
import type { BotSource } from '../shared/bot/adviser.ts';
import { Coach } from '../shared/bot/coach.tsx';
import type { ErrandProps } from '../shared/bot/errand.ts';
import type { Session } from '../shared/game/session.ts';
import { phrase, type Translate } from '../shared/words/translate.ts';
import { reveal } from './board/camera.ts';
import { sceneNow, useEmojinos, useScene, type Game } from './desk/game.ts';
import { choicesOf, choose } from './desk/holding.ts';
import { readAim } from './words.ts';

const source: BotSource<State, Move> = {
  startWorker: () => new Worker(new URL('./bot.worker.js', import.meta.url), { type: 'module' }),
  loadBot: async () => (await import('@games/emojinos/bot')).bot,
};

type EmojinosCoachProps = ErrandProps & { session: Session<State, Move> };

export default function EmojinosCoach(props: EmojinosCoachProps): ReactElement {
  const game = useEmojinos();
  const isPuzzle = useScene().config.mode === 'puzzle';
  return (
    <Coach
      {...props}
      source={source}
      point={(t, move) => takeUp(t, game, move)}
      excuse={isPuzzle ? phrase('It cannot be solved from here. Undo a tile.') : undefined}
    />
  );
}

/** Takes up the tile that the bot would play, and points at its cell. */
function takeUp(t: Translate, game: Game, move: Move): { text: string; spoken?: string } {
  const { desk } = game;
  const scene = sceneNow(game);
  const cell = { x: move.x, y: move.y };
  choose(game, choicesOf(scene, desk.getState()).indexOf(move.tile));
  desk.setState(({ camera }) => ({
    cursor: cell,
    tip: cell,
    camera: scene.position.fence ? camera : reveal(camera, [cell]),
  }));
  return {
    text: t('The bot would lay {tile} there.', { tile: move.tile }),
    spoken: readAim(t, scene, desk.getState()),
  };
}
