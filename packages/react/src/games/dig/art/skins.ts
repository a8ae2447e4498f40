import { ellipse, rectangle, type Shape } from '../../../kit/index.ts';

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

export const patch = (fill: string): Shape => ({ d: ellipse(53, 55, 24, 20), fill });

export const MOLE: Skin = {
  body: '#7b6470',
  feet: '#f4a9a8',
  face: [patch('#ecd6c6'), outlined(ellipse(55, 57, 5.5, 4), '#f07f8a', 2)],
  hat: [
    outlined('M21 35c0-34 58-34 58 0z', '#ffc62e'),
    outlined(rectangle(15, 31, 72, 7, 3.5), '#ffc62e'),
    outlined(ellipse(58, 21, 7), '#fffbe0'),
  ],
};
