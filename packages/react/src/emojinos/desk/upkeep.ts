import { watch } from '../../shared/game/watch.ts';
import { firstCamera, follow } from '../board/camera.ts';
import type { Desk } from './desk.ts';
import type { Game } from './game.ts';
import { sceneOf, type Scene, type Snapshot } from './scene.ts';

const CHAINS_LOGGED = 6;

/** Keeps the desk in step with the game, until the function that it gives is called. */
export function keepUp({ actor, desk }: Game): () => void {
  return watch(actor, (snapshot, before) => {
    if (snapshot === before) return;
    if (snapshot.context.state !== before.context.state) {
      desk.setState((now) => afterChange(snapshot, now));
    }
    desk.setState((now) => afterMoment(sceneOf(before), sceneOf(snapshot), now));
  });
}

function afterChange({ context }: Snapshot, desk: Desk): Partial<Desk> {
  const { cause, effects, record, state } = context;
  const cleared = { tip: undefined, pointed: undefined, refusal: undefined };
  const count = record.moves.length;

  if (cause === 'start' || cause === 'load') {
    const tools = state.mode !== 'sandbox' && { isPainting: false, isEditing: false };
    const camera = firstCamera(state);
    return { ...cleared, ...tools, slot: 0, layouts: [], cursor: undefined, log: [], camera };
  }
  if (cause === 'undo' || cause === 'seek') {
    const camera = state.fence ? desk.camera : follow(desk.camera, state.tiles, []);
    return { ...cleared, camera, log: desk.log.filter(([move]) => move <= count) };
  }
  const isChain = effects[1]?.type === 'rewrite' || effects[1]?.type === 'halt';
  const log: Desk['log'] = isChain ? [...desk.log, [count, effects]] : desk.log;
  return { ...cleared, log: log.slice(-CHAINS_LOGGED) };
}

function afterMoment(before: Scene, scene: Scene, { camera, refusal }: Desk): Partial<Desk> {
  const { position, step, placement, phase } = scene;
  // "The chain is still playing" stops being true.
  const kept = scene.isOpen && !before.isOpen ? undefined : refusal;
  const isNews = position !== before.position || step !== before.step;
  if (position.fence || !placement || !isNews) return { refusal: kept };

  const action = step?.cells ?? (phase === 'rest' ? [] : [placement]);
  return { refusal: kept, camera: follow(camera, position.tiles, action) };
}
