import { ellipse, phrase, rectangle, type Shape } from '../../../kit/index.ts';

const LINE_COLOUR = '#33263a';

export const line = (d: string, width = 3.5): Shape => ({ d, stroke: LINE_COLOUR, width });

/** A filled shape with an outline. */
export const outlined = (d: string, fill: string, width?: number): Shape => ({
  ...line(d, width),
  fill,
});

/** What sets one character apart. It is drawn on a square of 100, facing right. */
export interface Skin {
  /** CSS colours. */
  body: string;
  feet: string;
  /** Behind the body: ears, a tail. */
  behind?: Shape[];
  /** On the body, under the eyes: a muzzle, a visor. */
  face?: Shape[];
  /** Over all else. */
  hat?: Shape[];
}

const patch = (fill: string): Shape => ({ d: ellipse(53, 55, 24, 20), fill });

export const SKINS = {
  mole: {
    name: phrase('Mole'),
    body: '#7b6470',
    feet: '#f4a9a8',
    face: [patch('#ecd6c6'), outlined(ellipse(55, 57, 5.5, 4), '#f07f8a', 2)],
    hat: [
      outlined('M21 35c0-34 58-34 58 0z', '#ffc62e'),
      outlined(rectangle(15, 31, 72, 7, 3.5), '#ffc62e'),
      outlined(ellipse(58, 21, 7), '#fffbe0'),
    ],
  },
  cat: {
    name: phrase('Cat'),
    body: '#f59a42',
    feet: '#fff3e0',
    behind: [
      outlined('M24 36 22 8l22 14M58 22 80 8l-3 28M24 76C6 78 2 62 8 52c4 8 8 12 16 12', '#f59a42'),
    ],
    face: [
      patch('#fff3e0'),
      outlined('M51 55h8l-4 4z', '#f07f8a', 2),
      line('M43 24v7m8-9v8m8-6v7M22 55l9 2m-9 6 9-1', 2.5),
    ],
  },
  robot: {
    name: phrase('Robot'),
    body: '#aebccb',
    feet: '#5d6b7d',
    behind: [
      line('M50 22V10'),
      outlined(ellipse(50, 8, 5), '#ff5d52'),
      outlined(rectangle(11, 40, 78, 20, 5), '#5d6b7d'),
    ],
    face: [outlined(rectangle(29, 35, 48, 37, 10), '#a8f5e4', 2.5)],
  },
  frog: {
    name: phrase('Frog'),
    body: '#7fd05a',
    feet: '#f2a63c',
    face: [
      { d: 'M26 70c10 22 44 20 51-2-14 8-36 9-51 2', fill: '#f1f7c4' },
      outlined(ellipse(42, 46, 10.5), '#fff', 2.5),
      outlined(ellipse(66, 46, 10.5), '#fff', 2.5),
    ],
    hat: [outlined('M35 24 32 7l10 7 8-10 8 10 10-7-3 17z', '#ffd23f')],
  },
  penguin: {
    name: phrase('Penguin'),
    body: '#39466b',
    feet: '#ffa630',
    face: [
      { d: 'M53 41c-14-16-28 0-24 20s40 26 47 2c5-20-10-38-23-22', fill: '#fff' },
      outlined('M49 54h12l-6 7z', '#ffa630', 2),
    ],
    hat: [
      outlined('M26 31c2-24 46-24 48 0q-24-7-48 0', '#ff6a5e'),
      outlined(ellipse(50, 9, 6), '#fff'),
    ],
  },
  rabbit: {
    name: phrase('Rabbit'),
    body: '#fdf6ee',
    feet: '#fdf6ee',
    behind: [
      outlined('M32 30C18-8 50-10 47 26M54 26c0-36 32-32 15 5', '#fdf6ee'),
      { d: 'm38 20-3-14m27 14 4-13', stroke: '#f7a8b4', width: 5 },
      outlined(ellipse(17, 73, 8), '#fff'),
    ],
    face: [outlined(ellipse(55, 56, 3.5, 2.5), '#f07f8a', 2)],
  },
  panda: {
    name: phrase('Panda'),
    body: '#fbf8f2',
    feet: '#4a4452',
    behind: [outlined('M27 14a11 11 0 1 0 .1 0M75 14a11 11 0 1 0 .1 0', '#4a4452')],
    face: [
      { d: ellipse(42, 48, 10, 11), fill: '#9a93a6' },
      { d: ellipse(66, 48, 10, 11), fill: '#9a93a6' },
      outlined(ellipse(55, 58, 4, 2.5), '#33263a', 2),
    ],
  },
  astronaut: {
    name: phrase('Astronaut'),
    body: '#eef1f6',
    feet: '#ff7a3d',
    behind: [outlined(rectangle(7, 40, 24, 38, 7), '#ff7a3d')],
    face: [
      { d: ellipse(53, 52, 23, 21), fill: '#b9794e', stroke: '#5aa9f0', width: 5 },
      outlined('M36 43q16-16 34 0-18-7-34 0', '#33263a', 2),
    ],
  },
} satisfies Record<string, Skin & { name: string }>;

export type SkinName = keyof typeof SKINS;
