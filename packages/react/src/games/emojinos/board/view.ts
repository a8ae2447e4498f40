import { sceneNow, type Game } from '../desk/game.ts';
import { firstCamera, zoom } from './camera.ts';

const ZOOM_STEP = 1.4;

export type ViewChange = 'in' | 'out' | 'fit';

/** Zooms, or shows every tile. A fenced board is always seen whole. */
export function changeView(game: Game, change: ViewChange): void {
  const { position } = sceneNow(game);
  if (position.fence) return;
  const factor = change === 'in' ? ZOOM_STEP : 1 / ZOOM_STEP;
  game.desk.setState(({ camera }) => ({
    camera: { ...(change === 'fit' ? firstCamera(position) : zoom(camera, factor)), glides: true },
  }));
}
