// German, model-written. It says "du". A tile is a Stein (in Dig, a Block), the board a Brett, a cell
// a Feld, a bubble a Kugel and the best score a Rekord.
import { defineLocale } from '../define-locale.ts';
import { OF_2048 } from './de/2048.ts';
import { OF_BUBBLE_JAM } from './de/bubble-jam.ts';
import { OF_DIG } from './de/dig.ts';
import { OF_EMOJINOS } from './de/emojinos.ts';
import { SHARED } from './de/shared.ts';

export const game2048 = /* @__PURE__ */ defineLocale('de', SHARED, OF_2048);
export const dig = /* @__PURE__ */ defineLocale('de', SHARED, OF_DIG);
export const bubbleJam = /* @__PURE__ */ defineLocale('de', SHARED, OF_BUBBLE_JAM);
export const emojinos = /* @__PURE__ */ defineLocale('de', SHARED, OF_EMOJINOS);

export default /* @__PURE__ */ defineLocale(
  'de',
  SHARED,
  OF_2048,
  OF_DIG,
  OF_BUBBLE_JAM,
  OF_EMOJINOS,
);

/** A test holds every locale to the phrases in the code, so this one can name them. */
export type Phrase = keyof (typeof SHARED &
  typeof OF_2048 &
  typeof OF_DIG &
  typeof OF_BUBBLE_JAM &
  typeof OF_EMOJINOS);
