import type { Cell, Effect } from '@games/dig';
import { memo, useLayoutEffect, useRef, useState, type ReactElement } from 'react';
import { useTable } from '../../shared/frame/table.ts';
import { TICK } from '../../shared/game/ticker.ts';
import { watchEffects } from '../../shared/game/watch.ts';
import type { Animate } from '../../shared/motion/motion.ts';
import { Item } from '../art/tiles.tsx';
import { type DigProps } from '../session.ts';
import type { Atlas } from './atlas.ts';
import { Over, placeOf } from './slabs.tsx';

type Break = Extract<Effect, { type: 'dig' | 'collect' | 'blast' }>;

/** The nearest this many tiles of a cluster crumble. The rest are out of sight, or lost in them. */
const MOST_CRUMBS = 24;
/** A break can still be settling when the next comes. */
const BREAKS_SHOWN = 2;
/** In milliseconds, from one tile to the next along the cluster. */
const SPREAD = 32;

/** What is left of the tiles that have just gone. At rest none of it can be seen. */
export function Debris({ session: { actor }, atlas }: DigProps & { atlas: Atlas }): ReactElement {
  const [breaks, setBreaks] = useState<[key: number, effect: Break][]>([]);
  useLayoutEffect(
    () =>
      watchEffects(actor, (effect) => {
        if (effect.type !== 'dig' && effect.type !== 'collect' && effect.type !== 'blast') return;
        setBreaks((last) => [
          ...last.slice(1 - BREAKS_SHOWN),
          [(last.at(-1)?.[0] ?? 0) + 1, effect],
        ]);
      }),
    [actor],
  );
  return (
    <>
      {breaks.map(([key, effect]) => (
        <Pieces key={key} effect={effect} atlas={atlas} />
      ))}
    </>
  );
}

const Pieces = memo(function Pieces({
  effect,
  atlas,
}: {
  effect: Break;
  atlas: Atlas;
}): ReactElement {
  const { motion } = useTable().session;
  const group = useRef<HTMLDivElement>(null);
  const cells: Cell[] = effect.type === 'dig' ? effect.cells.slice(0, MOST_CRUMBS) : [effect.cell];
  const slab = cells[0] && atlas.at(cells[0]);

  useLayoutEffect(
    () =>
      motion.play((animate) => {
        const parts = [...(group.current?.children ?? [])] as HTMLElement[];
        if (effect.type === 'dig') crumble(animate, parts, effect);
        else
          animate(
            parts[0],
            { transform: ['scale(1)', 'scale(2.2)'], opacity: [1, 0] },
            { duration: 320 },
          );
      }),
    [motion, effect],
  );

  return (
    <div
      ref={group}
      className="gh-dig-debris"
      data-tile={slab?.tile}
      data-bursts={effect.type !== 'dig' || undefined}
    >
      {cells.map((cell) => (
        <div key={`${cell.x} ${cell.y}`} style={placeOf(cell)}>
          {slab && !slab.marks && <Item tile={slab.tile.replace(/[KJ]/, 'I')} />}
        </div>
      ))}
      {effect.type === 'dig' && slab && (
        <span>
          <Over slab={slab} className="gh-dig-flash">
            <path d={slab.outline} />
          </Over>
        </span>
      )}
    </div>
  );
});

function crumble(
  animate: Animate,
  parts: HTMLElement[],
  effect: Extract<Break, { type: 'dig' }>,
): void {
  const [origin] = effect.cells;
  const wait = effect.ticks * TICK * 0.3;
  animate(parts.at(-1), { opacity: [0.9, 0] }, { duration: wait + SPREAD, ease: 'easeIn' });

  effect.cells.slice(0, MOST_CRUMBS).forEach(({ x, y, distance }, index) => {
    const side = Math.sign(x - (origin?.x ?? x)) || ((x + y) % 2) - 0.5;
    const transform = [
      'translate(0em, 0em) rotate(0deg) scale(1)',
      `translate(${side * 0.3}em, 0.55em) rotate(${side * 70}deg) scale(0)`,
    ];
    const delay = wait + Math.min(distance, 8) * SPREAD;
    animate(parts[index], { transform }, { duration: 210, delay, ease: 'easeIn' });
  });
}
