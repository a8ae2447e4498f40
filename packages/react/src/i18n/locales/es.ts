// Spanish, model-written. It says "tú". A game is a partida, a move a jugada, a tile a ficha (in Dig,
// a bloque), a hint a pista and a track a recorrido.
import { defineLocale } from '../define-locale.ts';
import { OF_2048 } from './es/2048.ts';
import { OF_BUBBLE_JAM } from './es/bubble-jam.ts';
import { OF_DIG } from './es/dig.ts';
import { OF_EMOJINOS } from './es/emojinos.ts';
import { SHARED } from './es/shared.ts';

export const game2048 = /* @__PURE__ */ defineLocale('es', SHARED, OF_2048);
export const dig = /* @__PURE__ */ defineLocale('es', SHARED, OF_DIG);
export const bubbleJam = /* @__PURE__ */ defineLocale('es', SHARED, OF_BUBBLE_JAM);
export const emojinos = /* @__PURE__ */ defineLocale('es', SHARED, OF_EMOJINOS);

export default /* @__PURE__ */ defineLocale(
  'es',
  SHARED,
  OF_2048,
  OF_DIG,
  OF_BUBBLE_JAM,
  OF_EMOJINOS,
);
