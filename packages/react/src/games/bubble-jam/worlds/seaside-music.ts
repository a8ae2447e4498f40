// A rolling waltz for squeeze-box, in G Mixolydian.
import type { Note } from '../../../kit/index.ts';
import { plucked, type Piece } from '../music.ts';

/** Two reeds, a little out of tune with each other. */
const reeds = (pitch: number, length: number): Note[] =>
  [1, 1.006].map((ratio) => ({
    wave: 'triangle',
    pitch: ratio * pitch,
    attack: 50,
    length: 300 + length,
    gain: 0.016,
  }));

const surf = (pitch: number): Note[] => [
  { wave: 'noise', pitch, to: pitch / 2, attack: 500, length: 1500, gain: 0.012 },
];

export default {
  tonic: 392,
  scale: [0, 2, 4, 5, 7, 9, 10],
  tempo: [120, 160],
  swing: 0.58,
  lead: reeds,
  tune: [
    [1, '1 - 3 - 5 -'],
    [1, '8 - - 6 5 -'],
    [7, '7 - - 6 4 -'],
    [7, '2 - - - . .'],
    [4, '4 - 6 - 8 -'],
    [1, '5 - - 4 3 -'],
    [5, '2 - 5 - 0 -'],
    [1, '1 - - - . 5'],
    [6, '6 - 8 - 10 -'],
    [4, '9 - 8 - 6 -'],
    [1, '8 - - 6 5 -'],
    [5, '5 - - - . .'],
    [4, '4 5 6 - 4 -'],
    [7, '7 6 4 - 2 -'],
    [7, '0 - 2 - 4 2'],
    [1, '1 - - - . .'],
  ],
  parts: [
    { instrument: plucked(0.042, 800), lowest: 80, bars: ['1 . . . . .', '1 . . . . 5'] },
    { instrument: plucked(0.009, 300), lowest: 220, bars: ['. . 1+3+5 . 1+3+5 .'] },
    { instrument: surf, lowest: 900, bars: ['1 . . . . .', '. . . . . .'] },
    {
      instrument: plucked(0.034, 380),
      lowest: 80,
      from: 0.45,
      bars: ['. . 5 . 8 .', '. . 3 . 5 .'],
    },
    { instrument: plucked(0.014, 220), lowest: 390, from: 0.7, bars: ['1 3 5 8 5 3'] },
  ],
} satisfies Piece;
