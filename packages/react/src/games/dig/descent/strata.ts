// Each stratum's name, its one new idea, and its look.
import { stratumAt, type Stratum } from '@games/dig';
import { ellipse, phrase, rectangle, type MedalKind, type Shape } from '../../../kit/index.ts';
import type { Ground } from '../art/grounds.ts';

/** In metres. */
export const STRATUM_DEPTH = 100;

/** The depth that wins each. */
export const MEDALS: [MedalKind, depth: number][] = [
  ['bronze', 300],
  ['silver', 600],
  ['gold', 1000],
];

interface StratumLook {
  name: string;
  idea: string;
  /** The tiles that show the idea. */
  tiles: string;
  /** The topsoil has none: it is the background that the player has chosen. */
  ground?: Ground;
  /** Is repeated down the walls, and drawn from its middle. */
  ornament: Shape[];
}

const groundOf = (seam: string, earth: string): Ground => ({
  colours: [earth, earth, seam, earth, earth],
  skyline: [],
  buriedItem: '',
});

const stroke = (d: string, colour: string, width: number): Shape => ({ d, stroke: colour, width });
const fill = (d: string, colour: string): Shape => ({ d, fill: colour });

// prettier-ignore
export const STRATA: Record<Stratum, StratumLook> = {
  topsoil: {
    name: phrase('Topsoil'),
    idea: phrase('Capsules refill your air. Breaking a rock costs air.'),
    tiles: 'AK',
    ornament: [stroke('M-26 10q9-26 18-8t18-4 16-10', '#f4a9a8', 9), fill(ellipse(26, -13, 1.8), '#33263a')],
  },
  sand: {
    name: phrase('Dunes'),
    idea: phrase('Sand never sticks. It pours down one block at a time.'),
    tiles: 'N',
    ground: groundOf('#f6dfa4', '#d9a95c'),
    ornament: [fill(ellipse(0, 0, 27), '#f6e6c0'), stroke('M0 2a4 4 0 0 1 7-4 10 10 0 0 1-14 13 17 17 0 0 1 18-28 24 24 0 0 1 12 24', '#b5853e', 4)],
  },
  mine: {
    name: phrase('Old mine'),
    idea: phrase('Timber never falls. Shelter under it.'),
    tiles: 'W',
    ground: groundOf('#c08a4e', '#5d4636'),
    ornament: [fill(ellipse(0, 4, 38), '#ffd23f30'), stroke('M0-44v24', '#2b2018', 4), { ...stroke(rectangle(-12, -14, 24, 34, 6), '#2b2018', 5), fill: '#ffdf70' }],
  },
  quarry: {
    name: phrase('Quarry'),
    idea: phrase('Dig dynamite to clear all around it, even rocks.'),
    tiles: 'X',
    ground: groundOf('#d5d9e0', '#7d8491'),
    ornament: [stroke('m-22 24 40-42', '#6b4a2c', 7), stroke('M-6-28Q22-24 28 6', '#e3e8ef', 8)],
  },
  marsh: {
    name: phrase('Marsh'),
    idea: phrase('Gas takes your air. Go around it.'),
    tiles: 'H',
    ground: groundOf('#a9c94f', '#46603a'),
    ornament: [fill(rectangle(-6, -2, 12, 28, 5), '#e9e4c8'), fill('M-27 2a27 25 0 0 1 54 0z', '#c9774f'), fill(ellipse(-9, -9, 4) + ellipse(9, -12, 3), '#f6e6c0')],
  },
  amethyst: {
    name: phrase('Amethyst cave'),
    idea: phrase('A fifth colour makes groups smaller and chains rarer.'),
    tiles: 'P',
    ground: groundOf('#d9b8ff', '#4f3578'),
    ornament: [fill('m-10 30-22-30 2-14 14 4zm20 0 22-24-2-14-14 4z', '#a672e8'), fill('m0 32-12-52 12-18 12 18z', '#dcc0ff')],
  },
  glacier: {
    name: phrase('Ice sheet'),
    idea: phrase('Ice gives way under your feet.'),
    tiles: 'C',
    ground: groundOf('#ffffff', '#7fb6d9'),
    ornament: [stroke('M0-28v56m-24-42 48 28m0-28-48 28M-8-24l8 7 8-7M-8 24l8-7 8 7', '#f2fbff', 4.5)],
  },
  ruins: {
    name: phrase('Ruins'),
    idea: phrase('A tank holds more air than its rocks cost.'),
    tiles: 'T',
    ground: groundOf('#f0d9a8', '#9a5a44'),
    ornament: [fill(rectangle(-26, -44, 52, 11, 3) + rectangle(-18, -33, 36, 66) + rectangle(-26, 33, 52, 11, 3), '#ecd6b0'), stroke('M-9-27v54M0-27v54M9-27v54', '#b99468', 3)],
  },
  abyss: {
    name: phrase('Abyss'),
    idea: phrase('You see only what your lamp lights. Air still glows.'),
    tiles: 'A',
    ground: groundOf('#5fe0d0', '#1d2740'),
    ornament: [fill(ellipse(-12, 0, 9, 12) + ellipse(12, 0, 9, 12), '#b8fff0'), fill(ellipse(-10, 2, 4, 6) + ellipse(14, 2, 4, 6), '#1d2740')],
  },
  core: {
    name: phrase('Core'),
    idea: phrase('The ground trembles, and loose blocks drop sooner.'),
    tiles: 'R',
    ground: groundOf('#ffb02e', '#5a1c18'),
    ornament: [stroke('m-8-60 16 30-18 26 20 28-10 36', '#ff5a1f', 13), stroke('m-8-60 16 30-18 26 20 28-10 36', '#ffd23f', 4)],
  },
};

export const stratumOf = (depth: number): StratumLook => STRATA[stratumAt(depth)];

/** The depth at which the stratum of `depth` begins. */
export const topOfStratum = (depth: number): number =>
  Math.floor(depth / STRATUM_DEPTH) * STRATUM_DEPTH;
