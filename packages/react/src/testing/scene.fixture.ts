import { onTestFinished, vi } from 'vitest';
import { createSession } from '../runtime/create-session.ts';

/** Runs a scene with no canvas. `frame` lets time pass, and gives what is then drawn. */
export function stage(game, options, sceneFor, { isReduced = false } = {}) {
  vi.stubGlobal('matchMedia', () => ({ matches: isReduced }));
  const session = createSession(game, options, new Map());
  const scene = sceneFor(session);
  scene.fit({ width: 960, height: 720 });
  onTestFinished(session.mount());
  onTestFinished(scene.subscribe(() => undefined));
  onTestFinished(() => vi.unstubAllGlobals());

  function frame(milliseconds = 0) {
    vi.advanceTimersByTime(milliseconds);
    const drawn = [];
    const goesOn = scene.paint({
      paint: (drawAll) => drawAll(),
      setOrigin: () => undefined,
      draw: (drawing, { x, y }, effects) => drawn.push({ drawing, x, y, ...effects }),
    });
    return { drawn, goesOn, find: (drawing) => drawn.find((each) => each.drawing === drawing) };
  }
  return { session, scene, frame };
}
