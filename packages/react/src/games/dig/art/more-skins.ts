// The characters that only the picker, or a player who has chosen one, fetches.
import { ellipse, rectangle } from '../../../kit/index.ts';
import { line, outlined, patch, type Skin } from './skins.ts';

export const CAT: Skin = {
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
};

export const ROBOT: Skin = {
  body: '#aebccb',
  feet: '#5d6b7d',
  behind: [
    line('M50 22V10'),
    outlined(ellipse(50, 8, 5), '#ff5d52'),
    outlined(rectangle(11, 40, 78, 20, 5), '#5d6b7d'),
  ],
  face: [outlined(rectangle(29, 35, 48, 37, 10), '#a8f5e4', 2.5)],
};

export const FROG: Skin = {
  body: '#7fd05a',
  feet: '#f2a63c',
  face: [
    { d: 'M26 70c10 22 44 20 51-2-14 8-36 9-51 2', fill: '#f1f7c4' },
    outlined(ellipse(42, 46, 10.5), '#fff', 2.5),
    outlined(ellipse(66, 46, 10.5), '#fff', 2.5),
  ],
  hat: [outlined('M35 24 32 7l10 7 8-10 8 10 10-7-3 17z', '#ffd23f')],
};

export const PENGUIN: Skin = {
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
};

export const RABBIT: Skin = {
  body: '#fdf6ee',
  feet: '#fdf6ee',
  behind: [
    outlined('M32 30C18-8 50-10 47 26M54 26c0-36 32-32 15 5', '#fdf6ee'),
    { d: 'm38 20-3-14m27 14 4-13', stroke: '#f7a8b4', width: 5 },
    outlined(ellipse(17, 73, 8), '#fff'),
  ],
  face: [outlined(ellipse(55, 56, 3.5, 2.5), '#f07f8a', 2)],
};

export const PANDA: Skin = {
  body: '#fbf8f2',
  feet: '#4a4452',
  behind: [outlined('M27 14a11 11 0 1 0 .1 0M75 14a11 11 0 1 0 .1 0', '#4a4452')],
  face: [
    { d: ellipse(42, 48, 10, 11), fill: '#9a93a6' },
    { d: ellipse(66, 48, 10, 11), fill: '#9a93a6' },
    outlined(ellipse(55, 58, 4, 2.5), '#33263a', 2),
  ],
};

export const ASTRONAUT: Skin = {
  body: '#eef1f6',
  feet: '#ff7a3d',
  behind: [outlined(rectangle(7, 40, 24, 38, 7), '#ff7a3d')],
  face: [
    { d: ellipse(53, 52, 23, 21), fill: '#b9794e', stroke: '#5aa9f0', width: 5 },
    outlined('M36 43q16-16 34 0-18-7-34 0', '#33263a', 2),
  ],
};

export const FOX: Skin = {
  body: '#ec6a2c',
  feet: '#54384a',
  behind: [
    outlined('M28 80C0 88-14 62-6 36c18 4 30 18 34 30', '#ec6a2c'),
    outlined('M-6 36c8 2 15 6 20 11l-9 2 1 8-8-2-5 6q-2-12 1-25', '#fff6ea', 3),
    outlined('M23 40 20 2l26 20M56 22 82 2l-3 38', '#ec6a2c'),
    { d: 'm26 13 2 16 10-7zm50 0-2 16-10-7z', fill: '#54384a' },
  ],
  face: [
    { d: 'M22 50c12 0 24 2 33 9 8-7 16-9 24-9v8c0 36-57 36-57 0z', fill: '#fff6ea' },
    outlined(ellipse(55, 58, 4, 2.8), '#33263a', 2),
  ],
};

export const AXOLOTL: Skin = {
  body: '#ffc2d4',
  feet: '#ff9dbb',
  behind: [
    outlined('M26 82C8 90-4 80-6 66c10 4 20 4 30 0', '#ff9dbb'),
    outlined(
      'M28 32C14 28 8 18 10 10c10 0 20 8 24 18M24 44C10 46 0 40-2 32c10-4 20-2 28 4M22 56C12 62 2 60-2 54c6-6 16-8 24-6',
      '#f2558c',
      3,
    ),
    outlined(
      'M73 32c14-4 20-14 18-22-10 0-20 8-24 18M77 44c14 2 24-4 26-12-10-4-20-2-28 4M79 56c10 6 20 4 24-2-6-6-16-8-24-6',
      '#f2558c',
      3,
    ),
  ],
  face: [
    { d: ellipse(52, 76, 18, 8), fill: '#ffe6ee' },
    { d: ellipse(34, 58, 6, 4) + ellipse(73, 58, 5, 4), fill: '#ff87ac' },
    { d: ellipse(44, 30, 2) + ellipse(52, 27, 2.5) + ellipse(60, 31, 2), fill: '#f77fa6' },
  ],
};

export const WIZARD: Skin = {
  body: '#5b4bc4',
  feet: '#f5c9a0',
  face: [
    patch('#f5c9a0'),
    outlined('M28 52c6 10 16 6 27 6s18 4 24-6c2 22-12 34-25 44-14-10-28-22-26-44', '#fff', 2.5),
    outlined(ellipse(55, 55, 4.5, 4), '#f0a088', 2),
  ],
  hat: [
    outlined('M29 31C36 14 36 0 20-4c24-10 42 6 52 35z', '#5b4bc4'),
    outlined('M10 35q41-16 82 0-41 7-82 0', '#7566e0'),
    { d: 'm49 7 2.5 5.5 6 .5-4.5 4 1.5 6-5.5-3-5 3 1-6-4.5-4 6-.5z', fill: '#ffd23f' },
  ],
};

export const DRAGON: Skin = {
  body: '#2fb5a0',
  feet: '#ffd98a',
  behind: [
    outlined('M26 56C18 44 8 44 2 50 4 42 0 36-8 34-2 14 20 16 30 38', '#9b6be0'),
    outlined('M76 56c8-12 16-12 22-6-2-8 2-14 10-16-6-20-26-18-36 4', '#9b6be0'),
    outlined('M28 84C12 90 2 84 0 74l-6 2 4-14 12 8-5 2c4 4 10 2 17-2', '#2fb5a0'),
    outlined(
      'M30 30C22 22 22 10 26 4c4 8 10 14 16 18m18 0c6-4 12-10 16-18 4 6 4 18-4 26',
      '#ffd98a',
    ),
    outlined('m43 22 8-13 8 13', '#ff7a59', 3),
  ],
  face: [
    { d: ellipse(55, 64, 20, 13), fill: '#b6f2dc' },
    line('M50 57h.1M60 57h.1'),
    { d: 'M42 31q3 4 6 0m4-2q3 4 6 0m3 3q3 4 6 0', stroke: '#1b8574', width: 2 },
  ],
};
