// A slow song of drips and echoes, in D minor. As the air runs out, a pulse and a drum close in.
import type { Music, Note } from '../../../kit/index.ts';

const tone =
  (wave: Note['wave'], gain: number, attack: number, ring: number) =>
  (pitch: number, length: number): Note[] => [{ wave, pitch, attack, length: ring + length, gain }];

const heart = (): Note[] => [{ wave: 'sine', pitch: 120, to: 50, length: 180, gain: 0.045 }];
const tick = (pitch: number): Note[] => [
  { wave: 'noise', pitch, attack: 6, length: 60, gain: 0.012 },
];

export default {
  tonic: 293.66,
  scale: [0, 2, 3, 5, 7, 8, 10],
  tempo: [92, 148],
  lead: tone('triangle', 0.034, 12, 380),
  tune: [
    [1, '8 - . 5 3 - 5 -'],
    [1, '4 - 3 - 1 - . .'],
    [6, '6 - . 8 10 - 8 -'],
    [7, '9 - - 7 4 - . .'],
    [1, '8 - . 5 3 - 5 8'],
    [4, '6 - 4 - 8 - 6 -'],
    [5, '5 - 7 - 9 - 7 -'],
    [1, '8 - - - . . . .'],
    [3, '10 - 9 7 5 - 7 -'],
    [7, '9 - 7 4 2 - 4 -'],
    [6, '8 - 6 3 1 - 3 -'],
    [5, '2 - - - 5 - 7 -'],
    [4, '8 - . 6 4 - 6 -'],
    [6, '3 - . 6 8 - 10 -'],
    [7, '9 - 7 - 4 - 2 -'],
    [1, '1 - - - . . 5 7'],
  ],
  parts: [
    {
      instrument: tone('triangle', 0.04, 20, 320),
      lowest: 70,
      below: 0.5,
      bars: ['1 - - - 5 - - -', '1 - - 1 5 - 8 -'],
    },
    {
      instrument: tone('sine', 0.01, 4, 200),
      lowest: 880,
      below: 0.6,
      bars: ['. . . 5 . . 8 .', '. 8 . . . 3 . .'],
    },
    { instrument: tick, lowest: 2600, from: 0.3, bars: ['. 1 . 1 . 1 . 1'] },
    {
      instrument: tone('triangle', 0.04, 8, 60),
      lowest: 70,
      from: 0.5,
      bars: ['1 1 8 1 1 1 8 5', '1 1 5 1 8 1 5 1'],
    },
    { instrument: heart, lowest: 70, from: 0.7, bars: ['1 1 . . 1 1 . .'] },
    {
      instrument: tone('square', 0.004, 10, 40),
      lowest: 520,
      from: 0.85,
      bars: ['5 6 5 6 5 6 5 6'],
    },
  ],
} satisfies Music<unknown>['piece'];
