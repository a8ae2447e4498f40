import { brandColour, ellipse, type Shape } from '../../../kit/index.ts';

export interface Ground {
  /** The sky from the top down, the turf, and the earth at the surface and at the bottom. */
  colours: [sky: string, horizon: string, turf: string, shallow: string, deep: string];
  /** On a strip of 400 by 100, with the shaft in the middle. */
  skyline: Shape[];
  /** What is buried in the walls, drawn from its middle. */
  buriedItem: string;
}

export const cloud = (x: number, y: number): Shape => ({
  d: `M${x} ${y}a8 8 0 0 1 9-11 12 12 0 0 1 22 1 7 7 0 0 1 5 10z`,
  fill: '#ffffffd9',
});

export const MEADOW: Ground = {
  colours: ['#7cc4f2', '#d8f0ff', '#6dbb4e', '#b07c4f', '#3a2620'],
  skyline: [
    { d: ellipse(290, 32, 14), fill: '#ffe680' },
    cloud(95, 40),
    cloud(215, 30),
    {
      d: 'M0 100V72q60-34 130 0t130-6 140 4v30z',
      fill: brandColour('--gh-dig-grass', '#a4d98a', 35),
    },
    { d: 'M90 100V78m222 22V82', stroke: '#7a5232', width: 5 },
    {
      d: 'M90 52a15 15 0 1 0 .1 0M312 60a13 13 0 1 0 .1 0',
      fill: brandColour('--gh-dig-grass', '#4fa34a', -15),
    },
  ],
  buriedItem:
    'm-13-3v6h26v-6zm-2-6a5 5 0 1 0 .1 0zm0 8a5 5 0 1 0 .1 0zm30-8a5 5 0 1 0 .1 0zm0 8a5 5 0 1 0 .1 0z',
};
