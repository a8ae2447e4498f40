import { ellipse, phrase, type Shape } from '../../../kit/index.ts';

export interface Ground {
  name: string;
  /** The sky from the top down, the turf, and the earth at the surface and at the bottom. */
  colours: [sky: string, horizon: string, turf: string, shallow: string, deep: string];
  /** On a strip of 400 by 100, with the shaft in the middle. */
  skyline: Shape[];
  /** What is buried in the walls, drawn from its middle. */
  buriedItem: string;
}

const cloud = (x: number, y: number): Shape => ({
  d: `M${x} ${y}a8 8 0 0 1 9-11 12 12 0 0 1 22 1 7 7 0 0 1 5 10z`,
  fill: '#ffffffd9',
});

export const GROUNDS = {
  meadow: {
    name: phrase('Meadow'),
    colours: ['#7cc4f2', '#d8f0ff', '#6dbb4e', '#b07c4f', '#3a2620'],
    skyline: [
      { d: ellipse(290, 32, 14), fill: '#ffe680' },
      cloud(95, 40),
      cloud(215, 30),
      { d: 'M0 100V72q60-34 130 0t130-6 140 4v30z', fill: '#a4d98a' },
      { d: 'M90 100V78m222 22V82', stroke: '#7a5232', width: 5 },
      { d: 'M90 52a15 15 0 1 0 .1 0M312 60a13 13 0 1 0 .1 0', fill: '#4fa34a' },
    ],
    buriedItem:
      'm-13-3v6h26v-6zm-2-6a5 5 0 1 0 .1 0zm0 8a5 5 0 1 0 .1 0zm30-8a5 5 0 1 0 .1 0zm0 8a5 5 0 1 0 .1 0z',
  },
  desert: {
    name: phrase('Desert'),
    colours: ['#f7935c', '#ffe3a8', '#f3cf7f', '#d49a55', '#57261c'],
    skyline: [
      { d: ellipse(150, 62, 24), fill: '#fff3c9' },
      { d: 'm210 100 55-58 55 58m-25 0 34-36 34 36', fill: '#d98a4b' },
      { d: 'M0 100V80q70-22 150 4t250-2v18z', fill: '#efb86c' },
      { d: 'M92 100V62m0 24H82V74m10 6h10V68', stroke: '#4e9a5b', width: 7 },
    ],
    buriedItem: 'm-7-16h14l-3 7c16 5 8 23 1 25h-10c-7-2-15-20 1-25z',
  },
  glacier: {
    name: phrase('Glacier'),
    colours: ['#27407a', '#8fd3e0', '#f6fcff', '#7fb6d6', '#152546'],
    skyline: [
      { d: 'M40 44q70-36 150-10t170-14', stroke: '#8dffc980', width: 13 },
      { d: 'M0 100 90 46l50 36 45-24 45 26 62-46 108 62z', fill: '#b7dcef' },
      { d: 'm90 46 21 15-14-2-9 8-19-8m223-21 28 16-18 1-9 9-8-9-15-1', fill: '#fff' },
    ],
    buriedItem: 'm-16 0c8-12 22-10 26-2l8-7v18l-8-7c-4 8-18 10-26-2z',
  },
  volcano: {
    name: phrase('Volcano'),
    colours: ['#3b1f3f', '#f2703f', '#4b3b45', '#7a4a48', '#2a0f14'],
    skyline: [
      { d: 'M283 26a9 9 0 1 0 .1 0M296 10a12 12 0 1 0 .1 0', fill: '#8d707a' },
      { d: 'M0 100 80 62l70 26 60-4 56-40h28l106 56z', fill: '#3a2533' },
      { d: 'M266 44h28l9 5-10 3 2 20-12-15-8 9-3-13-13-4z', fill: '#ffb23e' },
    ],
    buriedItem: 'm-8-11h16l8 9-16 18-16-18z',
  },
  cake: {
    name: phrase('Cake'),
    colours: ['#f7a8cf', '#fff0e0', '#fffaf5', '#e2a869', '#43201c'],
    skyline: [
      cloud(200, 36),
      {
        d: 'M0 100q25-44 50 0 25-34 50 0 30-50 60 0 25-30 50 0 30-44 60 0 25-36 50 0 40-50 80 0z',
        fill: '#ffd3e4',
      },
      { d: 'M104 100V58m186 42V66', stroke: '#fff', width: 5 },
      { d: 'M104 32a15 15 0 1 0 .1 0', fill: '#6fd0c5' },
      { d: 'M290 44a13 13 0 1 0 .1 0', fill: '#f0645a' },
    ],
    buriedItem: 'm0 15c-26-17-12-35 0-23 12-12 26 6 0 23z',
  },
  moon: {
    name: phrase('Moon'),
    colours: ['#0d1030', '#2c3170', '#d5d6e2', '#8c8da6', '#1d1b33'],
    skyline: [
      {
        d: 'M80 30h.1M125 52h.1M160 22h.1M215 44h.1M240 18h.1M330 56h.1M40 50h.1M365 24h.1',
        stroke: '#fff',
        width: 2.5,
      },
      { d: ellipse(288, 40, 17), fill: '#4d9be6' },
      { d: 'M277 30q10-6 13 3t-7 9zm14 14q10-4 10 3l-9 8z', fill: '#7fd37a' },
      { d: 'M0 100V84q60-18 130 2t130-2 140 0v16z', fill: '#9d9eb6' },
      { d: 'M96 100V62', stroke: '#fff', width: 2 },
      { d: 'M97 62h20l-5 7 5 7H97z', fill: '#ff6a5e' },
    ],
    buriedItem: 'm0-16 5 11 11 5-11 5-5 11-5-11-11-5 11-5z',
  },
} satisfies Record<string, Ground>;

export type GroundName = keyof typeof GROUNDS;
