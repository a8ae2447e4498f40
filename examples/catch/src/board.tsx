import {
  Canvas,
  directionKey,
  ellipse,
  isRunning,
  listenTo,
  rectangle,
  useKeys,
  useTranslate,
  type Drawing,
  type GameSession,
  type PartProps,
  type Scene,
} from '@games/react/kit';
import { useMemo, type ReactElement } from 'react';
import type { machine } from './machine.ts';
import { FALL, LANES } from './rules.ts';

// A lane is 100 units wide.
const WIDTH = 100 * LANES;

const SKY: Drawing = {
  box: [0, 0, WIDTH + 4, 3 * WIDTH],
  shapes: [{ d: rectangle(0, 0, WIDTH + 4, 3 * WIDTH), fill: '#cfeaf7' }],
};
const APPLE: Drawing = {
  box: [-30, -40, 60, 70],
  shapes: [
    { d: ellipse(0, 0, 27, 25), fill: '#e2483d' },
    { d: 'M0-20q0-17 17-16 0 15-17 16', fill: '#3f8f45' },
  ],
};
const BASKET: Drawing = {
  box: [-50, -6, 100, 56],
  shapes: [
    { d: 'M-44 0h88l-10 46h-68z', fill: '#b9793a' },
    { d: 'M-44 0h88M-37 16h74M-34 31h68', stroke: '#7d4c1f', width: 6 },
  ],
};

function createScene({ actor, catchUp }: GameSession<typeof machine>): Scene {
  let height = 0;
  return {
    fit(size) {
      const scale = size.width / WIDTH;
      height = size.height / scale;
      return scale;
    },
    subscribe: (repaint) => listenTo(actor, { snapshot: repaint }),
    paint(list) {
      const betweenTicks = catchUp();
      const snapshot = actor.getSnapshot();
      const { apples, basket, time, lives } = snapshot.context.state;
      const ground = height - 60;
      list.paint(() => {
        list.draw(SKY, { x: 0, y: 0 });
        for (let life = 0; life < lives; life++) {
          list.draw(APPLE, { x: 24 + 30 * life, y: 30 }, { scale: 0.4 });
        }
        for (const { lane, landsAt } of apples) {
          const left = (landsAt - time - betweenTicks) / FALL;
          list.draw(APPLE, { x: 100 * lane + 50, y: ground - left * (ground - 90) });
        }
        list.draw(BASKET, { x: 100 * basket + 50, y: ground });
      });
      return isRunning(snapshot);
    },
  };
}

export function Board({ session }: PartProps<typeof machine>): ReactElement {
  const t = useTranslate();
  const scene = useMemo(() => createScene(session), [session]);

  useKeys((key) => {
    const direction = directionKey(key);
    return direction === 'left' || direction === 'right'
      ? () => session.play(direction)
      : undefined;
  });

  return (
    <div
      className="gh-on-canvas"
      role="img"
      aria-label={t('Apples falling toward a basket')}
      tabIndex={0}
      onPointerDown={({ clientX, currentTarget }) => {
        const { left, width } = currentTarget.getBoundingClientRect();
        session.play(clientX < left + width / 2 ? 'left' : 'right');
      }}
    >
      <Canvas scene={scene} />
    </div>
  );
}
