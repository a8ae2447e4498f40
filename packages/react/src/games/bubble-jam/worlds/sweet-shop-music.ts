// A polka for xylophone, in D major.
import type { Note } from '../../../kit/index.ts';
import { brush, plucked, type Piece } from '../music.ts';

const xylophone = (pitch: number): Note[] => [
  { wave: 'sine', pitch, length: 340, gain: 0.038 },
  { wave: 'sine', pitch: 4 * pitch, length: 60, gain: 0.004 },
];

export default {
  tonic: 587.33,
  scale: [0, 2, 4, 5, 7, 9, 11],
  tempo: [116, 148],
  lead: xylophone,
  tune: [
    [1, '5 3 5 . 8 . 5 .'],
    [1, '6 5 4 3 5 . . .'],
    [5, '4 2 4 . 7 . 4 .'],
    [5, '5 4 3 2 0 . . .'],
    [1, '3 1 3 . 5 . 8 .'],
    [4, '8 7 6 . 4 . 6 .'],
    [5, '5 . 4 . 2 3 4 2'],
    [1, '1 . 3 . 1 . . .'],
    [4, '6 . 6 5 6 . 8 .'],
    [1, '5 . 5 4 5 . 3 .'],
    [2, '4 . 4 3 2 . 6 .'],
    [5, '5 6 7 . 5 . . .'],
    [6, '8 . 6 . 3 4 5 6'],
    [2, '6 . 4 . 2 3 4 .'],
    [5, '2 5 7 5 4 . 0 .'],
    [1, '1 . 8 . . . 3 4'],
  ],
  parts: [
    { instrument: plucked(0.045, 360), lowest: 80, bars: ['1 . . . 5 . . .', '1 . . . 5 . 3 .'] },
    { instrument: plucked(0.011, 200), lowest: 240, bars: ['. . 1+3+5 . . . 1+3+5 .'] },
    { instrument: brush, lowest: 2400, from: 0.3, bars: ['. . 1 . . . 1 1'] },
    { instrument: plucked(0.03, 240), lowest: 120, from: 0.5, bars: ['. 5 . 3 . 8 . 5'] },
    { instrument: plucked(0.014, 160), lowest: 390, from: 0.75, bars: ['1 3 5 3 1 3 5 8'] },
  ],
} satisfies Piece;
