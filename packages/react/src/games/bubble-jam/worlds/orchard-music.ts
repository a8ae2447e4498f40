// A reel for whistle over a drone, in A Dorian. The wasps join in as the chain nears the jar.
import type { Note } from '../../../kit/index.ts';
import { brush, plucked, type Piece } from '../music.ts';

const whistle = (pitch: number, length: number): Note[] => [
  { wave: 'sine', pitch, attack: 30, length: 220 + length, gain: 0.03 },
  { wave: 'sine', pitch: 2 * pitch, attack: 30, length: 120 + length, gain: 0.004 },
];

const drone = (pitch: number): Note[] => [
  { wave: 'triangle', pitch, attack: 300, length: 2200, gain: 0.011 },
];

const buzz = (pitch: number): Note[] => [
  { wave: 'sawtooth', pitch, to: 1.03 * pitch, attack: 60, length: 320, gain: 0.007 },
];

export default {
  tonic: 440,
  scale: [0, 2, 3, 5, 7, 9, 10],
  tempo: [104, 140],
  swing: 0.55,
  lead: whistle,
  tune: [
    [1, '1 - 5 - 5 4 5 6'],
    [7, '7 - 4 - 2 3 4 2'],
    [1, '1 - 5 - 5 6 7 8'],
    [4, '6 5 4 6 5 - . .'],
    [3, '3 - 5 3 7 - 5 3'],
    [7, '2 - 4 2 7 - 4 2'],
    [5, '5 4 3 2 0 - 2 -'],
    [1, '1 - - - . . 5 7'],
    [1, '8 - 8 7 8 9 10 8'],
    [7, '9 - 7 - 4 - 7 9'],
    [4, '8 - 6 - 4 5 6 8'],
    [5, '7 6 5 - . . 5 6'],
    [3, '7 - 5 7 10 - 7 -'],
    [4, '6 - 4 6 8 - 6 -'],
    [7, '4 5 4 2 0 - 2 0'],
    [1, '1 - - - . . . .'],
  ],
  parts: [
    { instrument: drone, lowest: 160, bars: ['1+5 . . . . . . .'] },
    { instrument: plucked(0.04, 500), lowest: 80, bars: ['1 . . 1 5 . . .', '1 . . . 5 . 1 .'] },
    { instrument: brush, lowest: 1200, from: 0.3, bars: ['1 . 1 1 . 1 1 .'] },
    { instrument: plucked(0.022, 240), lowest: 200, from: 0.5, bars: ['1 5 8 5 3 5 8 5'] },
    { instrument: buzz, lowest: 160, from: 0.75, bars: ['1 . 2 . 1 . 0 .'] },
  ],
} satisfies Piece;
