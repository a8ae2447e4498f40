// The grounds that only the picker, or a player who has chosen one, fetches.
import { ellipse, placed, rectangle, type Shape } from '../../../kit/index.ts';
import { cloud, type Ground } from './grounds.ts';

export const DESERT: Ground = {
  colours: ['#f7935c', '#ffe3a8', '#f3cf7f', '#d49a55', '#57261c'],
  skyline: [
    { d: ellipse(150, 62, 24), fill: '#fff3c9' },
    { d: 'm210 100 55-58 55 58m-25 0 34-36 34 36', fill: '#d98a4b' },
    { d: 'M0 100V80q70-22 150 4t250-2v18z', fill: '#efb86c' },
    { d: 'M92 100V62m0 24H82V74m10 6h10V68', stroke: '#4e9a5b', width: 7 },
  ],
  buriedItem: 'm-7-16h14l-3 7c16 5 8 23 1 25h-10c-7-2-15-20 1-25z',
};

export const GLACIER: Ground = {
  colours: ['#27407a', '#8fd3e0', '#f6fcff', '#7fb6d6', '#152546'],
  skyline: [
    { d: 'M40 44q70-36 150-10t170-14', stroke: '#8dffc980', width: 13 },
    { d: 'M0 100 90 46l50 36 45-24 45 26 62-46 108 62z', fill: '#b7dcef' },
    { d: 'm90 46 21 15-14-2-9 8-19-8m223-21 28 16-18 1-9 9-8-9-15-1', fill: '#fff' },
  ],
  buriedItem: 'm-16 0c8-12 22-10 26-2l8-7v18l-8-7c-4 8-18 10-26-2z',
};

export const VOLCANO: Ground = {
  colours: ['#3b1f3f', '#f2703f', '#4b3b45', '#7a4a48', '#2a0f14'],
  skyline: [
    { d: 'M283 26a9 9 0 1 0 .1 0M296 10a12 12 0 1 0 .1 0', fill: '#8d707a' },
    { d: 'M0 100 80 62l70 26 60-4 56-40h28l106 56z', fill: '#3a2533' },
    { d: 'M266 44h28l9 5-10 3 2 20-12-15-8 9-3-13-13-4z', fill: '#ffb23e' },
  ],
  buriedItem: 'm-8-11h16l8 9-16 18-16-18z',
};

export const CAKE: Ground = {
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
};

export const MOON: Ground = {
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
};

const fish = (x: number, y: number, scale: number, fill: string): Shape[] =>
  placed(
    [
      { d: 'M12 0C6-9-6-8-10-2l-8-6v16l8-6C-6 8 6 9 12 0', fill },
      { d: 'M1-5v10m-6-9v8', stroke: '#fff', width: 2 },
      { d: ellipse(7, -1, 1.2), fill: '#16324a' },
    ],
    { x, y },
    scale,
  );

export const REEF: Ground = {
  colours: ['#1173b8', '#63d9d4', '#f7e3b0', '#3f9fa8', '#0b2140'],
  skyline: [
    { d: 'M90 0h26l-26 100H40zm110 0h18l-14 100h-38zm110 0h28l-10 100h-50z', fill: '#ffffff1c' },
    { d: 'M0 100V84q40-22 84-4t96 6 110-8 110 6v16z', fill: '#2fa3b5' },
    {
      d: 'M128 100q-9-12 0-22t0-22m8 44q8-9 1-18M262 100q9-13 0-24t1-20M22 100q-8-12 0-24',
      stroke: '#1f9d6b',
      width: 4,
    },
    {
      d: 'M98 100V66m0 20q-14 0-14-16m14 8q12 0 12-14M352 100V76m0 14q12 0 12-12',
      stroke: '#ff7a85',
      width: 6,
    },
    { d: 'M300 100V70m0 18q14 0 14-14m-14 8q-11 0-11-11', stroke: '#c98bf0', width: 6 },
    ...fish(150, 40, 0.9, '#ff8a2e'),
    ...fish(276, 38, 0.75, '#ffd23f'),
    ...fish(48, 46, 0.7, '#ffd23f'),
    {
      d: ellipse(168, 28, 2) + ellipse(173, 18, 3) + ellipse(312, 52, 2.5) + ellipse(317, 40, 3.5),
      stroke: '#ffffffb0',
      width: 1,
    },
  ],
  buriedItem: 'm0-17 5 11 12 1-9 8 3 12-11-6-11 6 3-12-9-8 12-1z',
};

const blossom = (x: number, y: number, scale: number): Shape[] =>
  placed(
    [
      { d: 'M0 0q3-16-2-28m3 14 11-12', stroke: '#5d3a3f', width: 4.5 },
      { d: ellipse(-13, -31, 12) + ellipse(14, -32, 12) + ellipse(0, -42, 14), fill: '#f78fb5' },
      { d: ellipse(-7, -43, 8) + ellipse(13, -36, 7) + ellipse(-16, -33, 5), fill: '#ffc4da' },
    ],
    { x, y },
    scale,
  );

export const BLOSSOM: Ground = {
  colours: ['#a9b8f2', '#ffe2dc', '#8fc46f', '#a8787a', '#33203a'],
  skyline: [
    { d: ellipse(150, 44, 15), fill: '#ff7d6e' },
    { d: 'M120 100q70-24 106-68h24q36 44 106 68z', fill: '#8a8fcf' },
    { d: 'M226 32h24q8 10 17 18l-14-4-6 8-9-8-10 8-4-8-15 4q9-8 17-18', fill: '#fff' },
    { d: 'M0 100V88q70-16 150 2t250-2v12z', fill: '#b5d99a' },
    ...blossom(96, 101, 1.1),
    ...blossom(308, 101, 0.95),
    ...blossom(24, 101, 0.7),
    { d: 'm130 66 2 1m12 12 2-1m130-8 2 1m66-20 2 1M60 60l2-1', stroke: '#f78fb5', width: 3 },
  ],
  buriedItem: 'm-16-6h26c10 0 10 14-2 14q-3 7-11 7t-13-21z',
};

/** Left, top and width. */
const TOWERS = [
  [8, 58, 30],
  [48, 40, 26],
  [82, 52, 32],
  [122, 30, 26],
  [158, 64, 34],
  [222, 56, 28],
  [260, 26, 26],
  [294, 48, 34],
  [340, 60, 44],
] as const;

const litWindows = TOWERS.flatMap(([left, top, width], tower) =>
  Array.from(
    { length: 24 },
    (_, at) => [left + 5 + (at % 4) * 7, top + 6 + (at >> 2) * 10] as const,
  )
    .filter(([x, y], at) => x + 7 < left + width && y < 92 && (at * 7 + tower * 3) % 5 < 3)
    .map(([x, y]) => rectangle(x, y, 3.5, 5)),
);

export const CITY: Ground = {
  colours: ['#1b1850', '#d4629a', '#4a4763', '#6f6485', '#171428'],
  skyline: [
    { d: 'M96 18h.1M170 34h.1M236 16h.1M330 26h.1M30 24h.1', stroke: '#fff', width: 2 },
    { d: 'M196 16a12 12 0 1 0 13 16 10 10 0 0 1-13-16', fill: '#fff3c4' },
    {
      d: 'M0 100V70h28V50h28v16h50V44h24v28h70V62h44v8h36V54h38v14h40V48h22v22h20v30z',
      fill: '#65408c',
    },
    { d: TOWERS.map(([x, y, width]) => rectangle(x, y, width, 100 - y)).join(''), fill: '#262050' },
    { d: 'M135 30V18m138 8V12', stroke: '#262050', width: 2 },
    { d: litWindows.join(''), fill: '#ffd86b' },
  ],
  buriedItem: 'm-10-8a8 8 0 1 0 7.5 11h11v6h4v-6h2v4h4v-10h-21a8 8 0 0 0-7.5-5z',
};
