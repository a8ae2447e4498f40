import { field, type Colour, type Power } from '@games/bubble-jam';
import {
  brandColour,
  ellipse,
  memoize,
  placed,
  type Drawing,
  type Shape,
} from '../../../kit/index.ts';

interface MarbleColour {
  light: string;
  body: string;
  dark: string;
  /** Its own mark, around the origin. */
  mark: string;
  markColour: string;
}

export const RADIUS = field.bubble / 2;

const WHITE = '#ffffffe6';

type Standard = [light: string, body: string, dark: string, mark: string];

/** An app's `--gh-piece-NAME` takes the place of the standard colours. */
const colourOf = (
  name: string,
  [light, body, dark, ink]: Standard,
  mark: string,
): MarbleColour => ({
  light: brandColour(`--gh-piece-${name}`, light, 50),
  body: brandColour(`--gh-piece-${name}`, body),
  dark: brandColour(`--gh-piece-${name}`, dark, -45),
  markColour: brandColour(`--on-${name}`, ink),
  mark,
});

/** @param percent Above 0, since a canvas fades to `transparent` through black. */
export const translucent = (colour: string, percent: number): string =>
  `color-mix(in srgb, ${colour} ${percent}%, transparent)`;

// prettier-ignore
export const MARBLE_COLOURS: Record<Colour, MarbleColour> = {
  R: colourOf('red', ['#ff8088', '#e81e3c', '#7d0a22', WHITE], 'M0-10 10 7.5h-20z'),
  G: colourOf('green', ['#a6f07a', '#2fb43c', '#0c5a25', WHITE], 'M0-11 9.5 0 0 11-9.5 0z'),
  B: colourOf('blue', ['#8fd0ff', '#2273f5', '#102c8c', WHITE], `${ellipse(0, 0, 9.5)}M0-4.5a4.5 4.5 0 1 1-.01 0z`),
  Y: colourOf('yellow', ['#fffab8', '#ffd921', '#b07c00', '#6b4300d9'], 'M-3.5-10h7v6.5H10v7H3.5V10h-7V3.5H-10v-7h6.5z'),
  P: colourOf('purple', ['#e2a8ff', '#9a3de0', '#45127d', WHITE], 'M-9-8H9v6H-9zM-9 2H9v6H-9z'),
  O: colourOf('orange', ['#ffd0a0', '#ff7d14', '#9c3400', '#4f1a00d9'], 'm0-11 3.2 7 7.5.8-5.6 5.1 1.5 7.4L0 5.6l-6.6 3.7 1.5-7.4-5.6-5.1 7.5-.8z'),
};

/** A square around the origin. */
export const around = (reach: number): Drawing['box'] => [-reach, -reach, 2 * reach, 2 * reach];

/** A round glow, from a colour in `#rrggbb` at some strength to nothing. */
export const glow = (radius: number, colour: string, strength = 'ff', inner = 0): Shape => ({
  d: ellipse(0, 0, radius),
  fill: {
    from: [0, 0, inner],
    to: [0, 0, radius],
    stops: [
      [0, colour + strength],
      [1, `${colour}00`],
    ],
  },
});

/** The glass alone. Its light stays where it is, while its mark rolls. */
export const marble = memoize((colour: Colour): Drawing => {
  const { light, body, dark } = MARBLE_COLOURS[colour];
  const d = ellipse(0, 0, RADIUS - 0.4);
  return {
    box: around(RADIUS + 5),
    highContrast: [{ d, fill: body, stroke: '#fff', width: 2 }],
    shapes: [
      ...placed([glow(RADIUS + 2, '#1c0a06', '99', RADIUS - 6)], { x: 1, y: 3 }),
      {
        d,
        fill: {
          from: [-5, -7, 0],
          to: [-1, -2, RADIUS + 3],
          stops: [
            [0, light],
            [0.45, body],
            [0.72, body],
            [1, dark],
          ],
        },
      },
      {
        d,
        fill: {
          from: [5, 17, 0],
          to: [4, 13, 14],
          stops: [
            [0, translucent(light, 80)],
            [1, translucent(light, 1)],
          ],
        },
      },
      ...placed(
        [
          {
            d: ellipse(0, 0, 10, 5),
            fill: {
              from: [0, -5],
              to: [0, 5],
              stops: [
                [0, '#fffffff2'],
                [1, '#ffffff26'],
              ],
            },
          },
        ],
        { x: -7, y: -13 },
        1,
        -0.5,
      ),
    ],
  };
});

export const mark = memoize((colour: Colour): Drawing => ({
  box: around(12),
  shapes: [{ d: MARBLE_COLOURS[colour].mark, fill: MARBLE_COLOURS[colour].markColour }],
}));

/** Marbles at rest, side by side. */
export function rowOf(colours: Colour[]): Drawing {
  const shapes = colours.flatMap((colour, index) =>
    placed([...marble(colour).shapes, ...mark(colour).shapes], { x: index * field.bubble, y: 0 }),
  );
  const margin = RADIUS + 5;
  return {
    box: [-margin, -margin, (colours.length - 1) * field.bubble + 2 * margin, 2 * margin],
    shapes,
  };
}

const LINE_COLOUR = '#33203a';

const POWER_ICONS: Record<Power, Shape[]> = {
  slow: [{ d: 'M-6-8H6c0 5-5 6-5 8s5 3 5 8H-6c0-5 5-6 5-8s-5-3-5-8z', fill: LINE_COLOUR }],
  reverse: [{ d: 'M-1-7v14l-9-7zM8-7v14l-9-7z', fill: LINE_COLOUR }],
  bomb: [
    { d: ellipse(-1, 2, 7), fill: LINE_COLOUR },
    { d: 'M2-3 6-7', stroke: LINE_COLOUR, width: 3 },
    { d: ellipse(6.5, -7.5, 2.6), fill: '#f04a1e' },
  ],
  guide: [
    {
      d: `${ellipse(0, 0, 5.5)}M0-9.5v5M0 9.5v-5M-9.5 0h5M9.5 0h-5`,
      stroke: LINE_COLOUR,
      width: 2.4,
    },
  ],
};

export const badge = memoize((power: Power): Drawing => ({
  box: around(16),
  shapes: [
    { d: ellipse(0, 0, 14), fill: '#fffdf4', stroke: LINE_COLOUR, width: 2 },
    ...POWER_ICONS[power],
  ],
}));

/** Behind a bubble that carries a power-up. */
export const HALO: Drawing = {
  box: around(RADIUS + 16),
  shapes: [glow(RADIUS + 16, '#fffbd6', 'ff', RADIUS)],
};

export const TIMER_STEPS = 24;

/** A ring around a badge, with some of its steps left. */
export const timerRing = memoize((steps: number): Drawing => {
  const length = 2 * Math.PI * 18;
  const d = 'M0-18a18 18 0 1 1-.01 0';
  return {
    box: around(23),
    shapes: [
      { d, stroke: LINE_COLOUR, width: 8 },
      {
        d,
        stroke: '#ffd921',
        width: 4.5,
        isCutSquare: true,
        dashes: [(length * steps) / TIMER_STEPS, length],
      },
    ],
  };
});

export const drop = memoize((colour: Colour): Drawing => ({
  box: around(9),
  shapes: [
    {
      d: ellipse(0, 0, 7.5),
      fill: MARBLE_COLOURS[colour].body,
      stroke: MARBLE_COLOURS[colour].dark,
      width: 1,
    },
    { d: ellipse(-2, -2.5, 2.6), fill: '#ffffffd9' },
  ],
}));

/** A dot of the aiming guide. */
export const guideDot = memoize((colour: Colour): Drawing => ({
  box: around(8),
  shapes: [
    { d: ellipse(0, 0, 7), fill: '#1c0a0659' },
    { d: ellipse(0, 0, 4.6), fill: MARBLE_COLOURS[colour].body, stroke: '#fff', width: 2 },
  ],
}));
