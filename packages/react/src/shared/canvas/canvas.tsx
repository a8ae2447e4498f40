import { useRef, type ReactElement } from 'react';
import { useLayoutEffect } from '../use-layout-effect.ts';
import { openStudio, type Scene, type Studio } from './studio.ts';

/** Shows a scene, outside React, on a canvas that fills its parent. */
export function Canvas({ scene }: { scene: Scene }): ReactElement {
  const box = useRef<HTMLDivElement>(null);
  const studio = useRef<Studio>(undefined);

  useLayoutEffect(() => {
    // The simulated DOMs that apps test in have no layout, and nothing to draw on.
    if (!box.current || typeof OffscreenCanvas !== 'function') return undefined;
    const opened = openStudio(box.current);
    studio.current = opened;
    return () => {
      opened.close();
    };
  }, []);
  useLayoutEffect(() => studio.current?.show(scene), [scene]);

  return <div ref={box} className="gh-canvas" />;
}
