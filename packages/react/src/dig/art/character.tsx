import type { Action } from '@games/dig';
import { memo, type ReactElement } from 'react';
import { SKINS, type Skin, type SkinName } from './skins.tsx';

export type Pose = Action['type'] | 'standing' | 'cheering';

interface Posture {
  eyes: string;
  mouth: string;
  /** Where the two feet, the two hands and the hammer are. */
  feet: [number, number, number, number];
  hands: [number, number, number, number];
  hammer: string;
}

const OPEN_EYES = 'M43 45v4m22-4v4';
const SMILE = 'M49 65q6 5 12 0';
const STANDING: Posture = {
  eyes: OPEN_EYES,
  mouth: SMILE,
  feet: [38, 89, 62, 89],
  hands: [22, 70, 82, 62],
  hammer: 'translate(86 58) scale(.8)',
};

const POSTURES: Record<Pose, Posture> = {
  standing: STANDING,
  stepping: {
    ...STANDING,
    feet: [28, 86, 68, 90],
    hammer: 'translate(86 58) rotate(-20) scale(.8)',
  },
  digging: {
    eyes: 'm39 43 7 4-7 3m30-7-7 4 7 3',
    mouth: 'M50 65h10',
    feet: [28, 88, 76, 88],
    hands: [38, 74, 68, 74],
    hammer: 'translate(53 74)',
  },
  falling: {
    eyes: 'M43 43v7m22-7v7',
    mouth: 'M55 63a3.5 4.5 0 1 0 .1 0',
    feet: [34, 86, 66, 84],
    hands: [14, 40, 87, 40],
    hammer: 'translate(89 36) rotate(-15) scale(.8)',
  },
  stunned: {
    eyes: 'm39 43 8 8m0-8-8 8m22-8 8 8m0-8-8 8',
    mouth: 'm47 67 4-3 4 3 4-3 4 3',
    feet: [30, 88, 70, 88],
    hands: [19, 76, 82, 76],
    hammer: 'translate(84 86) rotate(-80) scale(.7)',
  },
  cheering: {
    eyes: 'M38 49q5-8 10 0m12 0q5-8 10 0',
    mouth: 'M48 63h14c0 11-14 11-14 0',
    feet: [36, 89, 64, 89],
    hands: [12, 32, 88, 32],
    hammer: 'translate(89 34) rotate(190) scale(.8)',
  },
};

export const POSES = Object.keys(POSTURES) as Pose[];

export const Character = memo(function Character(props: {
  skin: SkinName;
  pose: Pose;
}): ReactElement {
  const { body, feet: shoes, behind, face, hat }: Skin = SKINS[props.skin];
  const { eyes, mouth, feet, hands, hammer } = POSTURES[props.pose];
  return (
    <svg className="gh-dig-character" viewBox="0 0 100 100" aria-hidden="true">
      {behind}
      <ellipse cx={feet[0]} cy={feet[1]} rx={10} ry={6} fill={shoes} />
      <ellipse cx={feet[2]} cy={feet[3]} rx={10} ry={6} fill={shoes} />
      <rect x={19} y={20} width={63} height={67} rx={30} fill={body} />
      {face}
      <path d={eyes} strokeWidth={eyes.includes('v') ? 7 : 3.5} />
      <path d={mouth} strokeWidth={2.5} />
      {hat}
      <g transform={hammer} strokeWidth={3}>
        <path d="M-6 16H6L0 36z" fill="#dfe5ec" />
        <path d="M-14 0h28" strokeWidth={6} />
        <rect x={-8} y={-3} width={16} height={20} rx={4} fill="#ff5d52" />
      </g>
      <circle cx={hands[0]} cy={hands[1]} r={6} fill={shoes} strokeWidth={3} />
      <circle cx={hands[2]} cy={hands[3]} r={6} fill={shoes} strokeWidth={3} />
    </svg>
  );
});
