import { listenTo } from '../../../kit/index.ts';
import { firstCamera, follow } from '../board/camera.ts';
import type { Desk } from './desk.ts';
import type { Game } from './game.ts';
import { refuse } from './placing.ts';
import { sceneOf, type Scene } from './scene.ts';

const CHAINS_LOGGED = 6;

const CLEARED = { tip: undefined, pointed: undefined, refusal: undefined };

/** Keeps the desk in step with the game. Returns a function that stops. */
export function keepUp(game: Game): () => void {
  const { actor, desk } = game;
  const contextNow = () => actor.getSnapshot().context;
  return listenTo(actor, {
    moved({ effects }) {
      const { log } = desk.getState();
      const isChain = effects[1]?.type === 'rewrite' || effects[1]?.type === 'halt';
      const all: Desk['log'] = isChain
        ? [...log, [contextNow().record.moves.length, effects]]
        : log;
      desk.setState({ ...CLEARED, log: all.slice(-CHAINS_LOGGED) });
    },
    refused({ move }) {
      refuse(game, move);
    },
    replaced({ cause }) {
      const { state, record } = contextNow();
      const { camera, log } = desk.getState();
      if (cause === 'start' || cause === 'load') {
        const tools = state.mode !== 'sandbox' && { isPainting: false, isEditing: false };
        const fresh = { slot: 0, layouts: [], cursor: undefined, log: [] };
        desk.setState({ ...CLEARED, ...tools, ...fresh, camera: firstCamera(state) });
      } else {
        desk.setState({
          ...CLEARED,
          camera: state.fence ? camera : follow(camera, state.tiles, []),
          log: log.filter(([move]) => move <= record.moves.length),
        });
      }
    },
    snapshot(snapshot, before) {
      if (snapshot === before) return;
      desk.setState((now) => afterMoment(sceneOf(before), sceneOf(snapshot), now));
    },
  });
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
