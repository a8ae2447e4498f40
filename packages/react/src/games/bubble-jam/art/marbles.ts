import { field, type Colour } from '@games/bubble-jam';
import { ellipse, memoize, placed, type Drawing, type Shape } from '../../../kit/index.ts';

interface Jam {
  light: string;
  body: string;
  dark: string;
  /** Its own mark, around the origin. */
  mark: string;
  ink: string;
}

export const RADIUS = field.bubble / 2;

const WHITE = '#ffffffe6';

// prettier-ignore
export const JAMS: Record<Colour, Jam> = {
  R: { light: '#ff8088', body: '#e81e3c', dark: '#7d0a22', ink: WHITE, mark: 'M0-10 10 7.5h-20z' },
  G: { light: '#a6f07a', body: '#2fb43c', dark: '#0c5a25', ink: WHITE, mark: 'M0-11 9.5 0 0 11-9.5 0z' },
  B: { light: '#8fd0ff', body: '#2273f5', dark: '#102c8c', ink: WHITE, mark: `${ellipse(0, 0, 9.5)}M0-4.5a4.5 4.5 0 1 1-.01 0z` },
  Y: { light: '#fffab8', body: '#ffd921', dark: '#b07c00', ink: '#6b4300d9', mark: 'M-3.5-10h7v6.5H10v7H3.5V10h-7V3.5H-10v-7h6.5z' },
  P: { light: '#e2a8ff', body: '#9a3de0', dark: '#45127d', ink: WHITE, mark: 'M-9-8H9v6H-9zM-9 2H9v6H-9z' },
  O: { light: '#ffd0a0', body: '#ff7d14', dark: '#9c3400', ink: '#4f1a00d9', mark: 'm0-11 3.2 7 7.5.8-5.6 5.1 1.5 7.4L0 5.6l-6.6 3.7 1.5-7.4-5.6-5.1 7.5-.8z' },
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
  const { light, body, dark } = JAMS[colour];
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
            [0, `${light}cc`],
            [1, `${light}00`],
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
  shapes: [{ d: JAMS[colour].mark, fill: JAMS[colour].ink }],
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
