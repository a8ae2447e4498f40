import { useEffect } from 'react';
import { useGameUi } from '../../../kit/index.ts';
import { sceneNow, type Game } from '../desk/game.ts';
import { readBoard, titleOf } from '../words.ts';
import type { Choice } from './modes.ts';

/** Finishes a change of mode: opens the level that was chosen, and says where the player is. */
export function useChoice(game: Game, choice: Choice | undefined): void {
  const { say, t } = useGameUi();
  useEffect(() => {
    if (!choice) return;
    const { config, isOpen } = sceneNow(game);
    const { level } = choice;
    const isThere = isOpen && config.mode === 'puzzle' && config.level === level;
    if (level && !isThere) game.actor.send({ type: 'restart', config: { mode: 'puzzle', level } });
    const scene = sceneNow(game);
    say(`${titleOf(t, scene.config)}. ${readBoard(t, scene, game.desk.getState())}`);
  }, [game, choice, say, t]);
}
