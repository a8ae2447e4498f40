// What an effect leaves on the board for a moment.
import type { Cell, DescentEffect } from '@games/dig';
import { clamp, easeIn, easeOut } from 'framer-motion/dom';
import { scatter, type Drawing, type DrawList } from '../../../kit/index.ts';
import { COLOURS, inUnits } from '../art/tiles.tsx';
import { AIR, DUST, figure, RING, SPARK, tileArt } from './art.tsx';

type Options = NonNullable<Parameters<DrawList['draw']>[2]>;

export interface Particle {
  drawing: Drawing;
  /** In milliseconds. During the delay it is drawn as at its start. */
  delay?: number;
  duration: number;
  /** @param progress From 0 to 1. */
  at: (progress: number) => Cell & Options;
}

const MAX_CRUMBS = 30;
const middleOf = ({ x, y }: Cell): Cell => ({ x: x + 0.5, y: y + 0.5 });

function crumb(tile: string, { x, y }: Cell, delay: number): Particle {
  const side = scatter(7 * y + x) - 0.5;
  return {
    drawing: tileArt(tile),
    delay,
    duration: 220,
    at: (p) => ({
      x: x + side * p * 0.6,
      y: y + easeIn(p) * 0.4,
      ...(p > 0 && { scale: 1 - easeOut(p), turn: side * p * 3 }),
    }),
  };
}

/** Flies outward from a point, `reach` cells far. */
const burst = (drawing: Drawing, from: Cell, count: number, reach: number): Particle[] =>
  Array.from({ length: count }, (_, index) => {
    const angle = 2 * Math.PI * (index / count + scatter(from.x + 7 * from.y));
    return {
      drawing,
      duration: 420,
      at: (p) => ({
        x: from.x + Math.cos(angle) * reach * easeOut(p),
        y: from.y + Math.sin(angle) * reach * easeOut(p),
        scale: 1.2 * (1 - p),
      }),
    };
  });

const ring = (from: Cell, scale: number): Particle => ({
  drawing: RING,
  duration: 360,
  at: (p) => ({ ...from, scale: 0.5 + scale * easeOut(p), opacity: 1 - p }),
});

const floating = (drawing: Drawing, from: Cell, scale: number, isStill: boolean): Particle => ({
  drawing,
  duration: 1000,
  at: (p) =>
    isStill
      ? { ...from, scale }
      : {
          x: from.x,
          y: from.y - 0.7 * easeOut(p),
          scale: scale * Math.min(0.5 + 5 * p, 1),
          opacity: 4 * (1 - p),
        },
});

/** The cells with none of the others right below. */
export const undersideOf = (cells: readonly Cell[]): Cell[] =>
  cells.filter(({ x, y }) => !cells.some((other) => other.x === x && other.y === y + 1));

/** With reduced motion there are only the figures, and they stand still. */
export function particlesOf(effect: DescentEffect, player: Cell, isReduced: boolean): Particle[] {
  if (effect.type === 'air') {
    const { change, cell, tile } = effect;
    const text = figure(change > 0 ? `+${change}` : `${change}`, change > 0 ? AIR : '#ff8a80');
    // A chain may be out of view, so what it gives shows at the player.
    const over = { x: player.x + 0.5, y: player.y - 0.3 };
    const label = floating(text, over, COLOURS[tile] ? 0.8 : 1.1, isReduced);
    return isReduced || COLOURS[tile] ? [label] : [ring(middleOf(cell), 1.4), label];
  }
  if (effect.type === 'chain' && effect.link > 1) {
    const { x, y } = middleOf(effect.cells[0] ?? player);
    const at = { x: clamp(1, 6, x), y: clamp(player.y - 2.8, player.y + 5, y) };
    const scale = Math.min(0.9 + 0.2 * effect.link, 2);
    return [floating(figure(`x${effect.link}`, '#ffd23f'), at, scale, isReduced)];
  }
  return isReduced ? [] : debrisOf(effect, player);
}

function debrisOf(effect: DescentEffect, player: Cell): Particle[] {
  switch (effect.type) {
    case 'dig': {
      const cells = effect.cells.slice(0, MAX_CRUMBS);
      if (effect.tile !== 'X')
        return cells.map((cell) => crumb(effect.tile, cell, 22 * cell.distance));
      const puffs = cells.flatMap((cell) => burst(DUST, middleOf(cell), 2, 0.6));
      return [...puffs, ring(middleOf(player), 4.5), ...burst(SPARK, middleOf(player), 12, 2.6)];
    }
    case 'crack':
      return burst(SPARK, middleOf(effect.cell), 4, 0.7);
    case 'settle':
      return undersideOf(effect.cells).flatMap(({ x, y }) =>
        burst(DUST, { x: x + 0.5, y: y + 1 }, 2, 0.45),
      );
    case 'vanish':
      return effect.cells
        .slice(0, MAX_CRUMBS)
        .flatMap((cell) => [
          crumb(effect.tile, cell, 0),
          ...burst(SPARK, middleOf(cell), Math.min(1 + effect.link, 4), 0.6 + 0.2 * effect.link),
        ]);
    case 'revive':
      return [ring(middleOf(player), 3), ...burst(SPARK, middleOf(player), 10, 1.8)];
    default:
      return [];
  }
}

/** A particle, with its birth on the game's clock and the row that its cells are counted from. */
export type LiveParticle = Particle & { since: number; top: number };

export const isAlive = ({ since, delay = 0, duration }: LiveParticle, now: number): boolean =>
  now < since + delay + duration;

export function paintParticle(drawList: DrawList, particle: LiveParticle, now: number): void {
  const { drawing, since, delay = 0, duration, top } = particle;
  const { x, y, ...options } = particle.at(clamp(0, 1, (now - since - delay) / duration));
  drawList.draw(drawing, inUnits({ x, y: y + top }), options);
}
