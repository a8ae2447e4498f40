import type { ReactNode } from 'react';

/** What sets one character apart. It is drawn on a square of 100, facing right. */
export interface Skin {
  name: string;
  body: string;
  feet: string;
  /** Behind the body: ears, a tail. */
  behind?: ReactNode;
  /** On the body, under the eyes: a muzzle, a visor. */
  face: ReactNode;
  /** Over all else. */
  hat?: ReactNode;
}

const patch = (fill: string): ReactNode => (
  <ellipse cx={53} cy={55} rx={24} ry={20} fill={fill} stroke="none" />
);

export const SKINS = {
  mole: {
    name: 'Mole',
    body: '#7b6470',
    feet: '#f4a9a8',
    face: (
      <>
        {patch('#ecd6c6')}
        <ellipse cx={55} cy={57} rx={5.5} ry={4} fill="#f07f8a" strokeWidth={2} />
      </>
    ),
    hat: (
      <>
        <path d="M21 35c0-34 58-34 58 0z" fill="#ffc62e" />
        <rect x={15} y={31} width={72} height={7} rx={3.5} fill="#ffc62e" />
        <circle cx={58} cy={21} r={7} fill="#fffbe0" />
      </>
    ),
  },
  cat: {
    name: 'Cat',
    body: '#f59a42',
    feet: '#fff3e0',
    behind: (
      <path
        d="M24 36 22 8l22 14M58 22 80 8l-3 28M24 76C6 78 2 62 8 52c4 8 8 12 16 12"
        fill="#f59a42"
      />
    ),
    face: (
      <>
        {patch('#fff3e0')}
        <path d="M51 55h8l-4 4z" fill="#f07f8a" strokeWidth={2} />
        <path d="M43 24v7m8-9v8m8-6v7M22 55l9 2m-9 6 9-1" strokeWidth={2.5} />
      </>
    ),
  },
  robot: {
    name: 'Robot',
    body: '#aebccb',
    feet: '#5d6b7d',
    behind: (
      <>
        <path d="M50 22V10" />
        <circle cx={50} cy={8} r={5} fill="#ff5d52" />
        <rect x={11} y={40} width={78} height={20} rx={5} fill="#5d6b7d" />
      </>
    ),
    face: <rect x={29} y={35} width={48} height={37} rx={10} fill="#a8f5e4" strokeWidth={2.5} />,
  },
  frog: {
    name: 'Frog',
    body: '#7fd05a',
    feet: '#f2a63c',
    face: (
      <>
        <path d="M26 70c10 22 44 20 51-2-14 8-36 9-51 2" fill="#f1f7c4" stroke="none" />
        <circle cx={42} cy={46} r={10.5} fill="#fff" strokeWidth={2.5} />
        <circle cx={66} cy={46} r={10.5} fill="#fff" strokeWidth={2.5} />
      </>
    ),
    hat: <path d="M35 24 32 7l10 7 8-10 8 10 10-7-3 17z" fill="#ffd23f" />,
  },
  penguin: {
    name: 'Penguin',
    body: '#39466b',
    feet: '#ffa630',
    face: (
      <>
        <path d="M53 41c-14-16-28 0-24 20s40 26 47 2c5-20-10-38-23-22" fill="#fff" stroke="none" />
        <path d="M49 54h12l-6 7z" fill="#ffa630" strokeWidth={2} />
      </>
    ),
    hat: (
      <>
        <path d="M26 31c2-24 46-24 48 0q-24-7-48 0" fill="#ff6a5e" />
        <circle cx={50} cy={9} r={6} fill="#fff" />
      </>
    ),
  },
  rabbit: {
    name: 'Rabbit',
    body: '#fdf6ee',
    feet: '#fdf6ee',
    behind: (
      <>
        <path d="M32 30C18-8 50-10 47 26M54 26c0-36 32-32 15 5" fill="#fdf6ee" />
        <path d="m38 20-3-14m27 14 4-13" stroke="#f7a8b4" strokeWidth={5} />
        <circle cx={17} cy={73} r={8} fill="#fff" />
      </>
    ),
    face: <ellipse cx={55} cy={56} rx={3.5} ry={2.5} fill="#f07f8a" strokeWidth={2} />,
  },
  panda: {
    name: 'Panda',
    body: '#fbf8f2',
    feet: '#4a4452',
    behind: <path d="M27 14a11 11 0 1 0 .1 0M75 14a11 11 0 1 0 .1 0" fill="#4a4452" />,
    face: (
      <>
        <ellipse cx={42} cy={48} rx={10} ry={11} fill="#9a93a6" stroke="none" />
        <ellipse cx={66} cy={48} rx={10} ry={11} fill="#9a93a6" stroke="none" />
        <ellipse cx={55} cy={58} rx={4} ry={2.5} fill="#33263a" strokeWidth={2} />
      </>
    ),
  },
  astronaut: {
    name: 'Astronaut',
    body: '#eef1f6',
    feet: '#ff7a3d',
    behind: <rect x={7} y={40} width={24} height={38} rx={7} fill="#ff7a3d" />,
    face: (
      <>
        <ellipse cx={53} cy={52} rx={23} ry={21} fill="#b9794e" stroke="#5aa9f0" strokeWidth={5} />
        <path d="M36 43q16-16 34 0-18-7-34 0" fill="#33263a" strokeWidth={2} />
      </>
    ),
  },
} satisfies Record<string, Skin>;

export type SkinName = keyof typeof SKINS;
