import type { Action } from '@games/dig';
import {
  ellipse,
  memoize,
  placed,
  rectangle,
  type Drawing,
  type Shape,
} from '../../../kit/index.ts';
import { line, outlined, type Skin } from './skins.ts';

export type Pose = Action['type'] | 'standing' | 'cheering';

interface Posture {
  eyes: string;
  mouth: string;
  /** Where the two feet, the two hands and the hammer are. */
  feet: [number, number, number, number];
  hands: [number, number, number, number];
  hammer: [x: number, y: number, degrees: number, scale: number];
}

const OPEN_EYES = 'M43 45v4m22-4v4';
const SMILE = 'M49 65q6 5 12 0';
const STANDING: Posture = {
  eyes: OPEN_EYES,
  mouth: SMILE,
  feet: [38, 89, 62, 89],
  hands: [22, 70, 82, 62],
  hammer: [86, 58, 0, 0.8],
};

const POSTURES: Record<Pose, Posture> = {
  standing: STANDING,
  stepping: {
    ...STANDING,
    feet: [28, 86, 68, 90],
    hammer: [86, 58, -20, 0.8],
  },
  digging: {
    eyes: 'm39 43 7 4-7 3m30-7-7 4 7 3',
    mouth: 'M50 65h10',
    feet: [28, 88, 76, 88],
    hands: [38, 74, 68, 74],
    hammer: [53, 74, 0, 1],
  },
  falling: {
    eyes: 'M43 43v7m22-7v7',
    mouth: 'M55 63a3.5 4.5 0 1 0 .1 0',
    feet: [34, 86, 66, 84],
    hands: [14, 40, 87, 40],
    hammer: [89, 36, -15, 0.8],
  },
  stunned: {
    eyes: 'm39 43 8 8m0-8-8 8m22-8 8 8m0-8-8 8',
    mouth: 'm47 67 4-3 4 3 4-3 4 3',
    feet: [30, 88, 70, 88],
    hands: [19, 76, 82, 76],
    hammer: [84, 86, -80, 0.7],
  },
  cheering: {
    eyes: 'M38 49q5-8 10 0m12 0q5-8 10 0',
    mouth: 'M48 63h14c0 11-14 11-14 0',
    feet: [36, 89, 64, 89],
    hands: [12, 32, 88, 32],
    hammer: [89, 34, 190, 0.8],
  },
};

/** A cell, with room around it for ears, a raised hammer and the shield. */
const BOX: Drawing['box'] = [-20, -20, 140, 140];

export const SHIELD: Drawing = {
  box: BOX,
  shapes: [{ d: ellipse(50, 47, 62), fill: '#5fd4f040', stroke: '#bff3ff', width: 5 }],
};

/** `drill` is the player while that power-up lasts. */
type Variant = 'plain' | 'drill' | 'ghost';

const pale = (shape: Shape): Shape => ({ ...shape, fill: '#e8f4ff', stroke: '#3d4f7a' });

const cache = new WeakMap<Skin, (pose: Pose, variant: Variant) => Drawing>();

/** Returns the same object for the same arguments. */
export function character(skin: Skin, pose: Pose, variant: Variant): Drawing {
  const poses = cache.get(skin) ?? memoize(draw.bind(null, skin));
  cache.set(skin, poses);
  return poses(pose, variant);
}

function draw(skin: Skin, pose: Pose, variant: Variant): Drawing {
  const { body, feet: shoes, behind = [], face = [], hat = [] } = skin;
  const { eyes, mouth, feet, hands, hammer } = POSTURES[pose];
  const [x, y, degrees, scale] = hammer;
  const tool = [
    variant === 'drill'
      ? outlined('M-9 16H9L0 41z', '#ffd23f', 3)
      : outlined('M-6 16H6L0 36z', '#dfe5ec', 3),
    line('M-14 0h28', 6),
    outlined(rectangle(-8, -3, 16, 20, 4), '#ff5d52', 3),
  ];
  const shapes = [
    ...behind,
    outlined(ellipse(feet[0], feet[1], 10, 6) + ellipse(feet[2], feet[3], 10, 6), shoes),
    outlined(rectangle(19, 20, 63, 67, 30), body),
    ...face,
    line(eyes, eyes.includes('v') ? 7 : 3.5),
    line(mouth, 2.5),
    ...hat,
    ...placed(tool, { x, y }, scale, (degrees * Math.PI) / 180),
    outlined(ellipse(hands[0], hands[1], 6) + ellipse(hands[2], hands[3], 6), shoes, 3),
  ];
  return {
    box: BOX,
    shapes: placed(variant === 'ghost' ? shapes.map(pale) : shapes, { x: -3, y: -9 }, 1.06),
  };
}
