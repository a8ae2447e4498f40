// Japanese, model-written. Sentences are polite, and buttons are plain. The board is 盤面, a chain
// reaction 連鎖, Bubble Jam's chain 列 and help アシスト.
import { defineLocale } from '../define-locale.ts';
import { OF_2048 } from './ja/2048.ts';
import { OF_BUBBLE_JAM } from './ja/bubble-jam.ts';
import { OF_DIG } from './ja/dig.ts';
import { OF_EMOJINOS } from './ja/emojinos.ts';
import { SHARED } from './ja/shared.ts';

export const game2048 = /* @__PURE__ */ defineLocale('ja', SHARED, OF_2048);
export const dig = /* @__PURE__ */ defineLocale('ja', SHARED, OF_DIG);
export const bubbleJam = /* @__PURE__ */ defineLocale('ja', SHARED, OF_BUBBLE_JAM);
export const emojinos = /* @__PURE__ */ defineLocale('ja', SHARED, OF_EMOJINOS);

export default /* @__PURE__ */ defineLocale(
  'ja',
  SHARED,
  OF_2048,
  OF_DIG,
  OF_BUBBLE_JAM,
  OF_EMOJINOS,
);
