// A work song over a bass riff, in E Dorian. It gathers pace and parts with depth.
import { isDescent, type State } from '@games/dig';
import { onDemand, type Music, type Note } from '../../kit/index.ts';

const bass = (pitch: number, length: number): Note[] => [
  { wave: 'triangle', pitch, attack: 8, length: 260 + length, gain: 0.042 },
];

const reed =
  (gain: number) =>
  (pitch: number, length: number): Note[] => [
    { wave: 'square', pitch, attack: 20, length: 200 + 1.4 * length, gain },
  ];

const shaker = (pitch: number): Note[] => [
  { wave: 'noise', pitch, attack: 10, length: 80, gain: 0.012 },
];

const drum = (): Note[] => [{ wave: 'sine', pitch: 150, to: 60, length: 170, gain: 0.04 }];

const descent = onDemand(() => import('./descent/music.ts'));

export default {
  piece: {
    tonic: 329.63,
    scale: [0, 2, 3, 5, 7, 9, 10],
    tempo: [108, 136],
    lead: reed(0.014),
    tune: [
      [1, '1 . 1 3 5 - 4 3'],
      [1, '5 - . 7 5 - . .'],
      [4, '4 . 4 6 8 - 6 5'],
      [4, '4 - - - . . 3 2'],
      [1, '1 . 1 3 5 - 7 8'],
      [3, '7 - 5 - 3 - 5 -'],
      [7, '4 - 2 - 0 - 2 -'],
      [1, '1 - - - . . . .'],
      [3, '7 - . 7 9 - 7 5'],
      [4, '8 - . 6 4 - 6 -'],
      [1, '5 - . 5 8 - 5 3'],
      [5, '5 - - - . . 2 4'],
      [3, '5 . 5 7 9 - 7 -'],
      [4, '8 . 8 6 4 - 6 -'],
      [7, '7 - 4 - 2 - 4 -'],
      [5, '5 - - - . . 0 .'],
    ],
    parts: [
      {
        instrument: bass,
        lowest: 72,
        bars: ['1 - . 1 5 - 8 5', '1 - . 1 . 1 5 -', '1 . 8 . 5 - . 5'],
      },
      { instrument: shaker, lowest: 2200, from: 0.15, bars: ['. 1 . 1 . 1 . 1'] },
      {
        instrument: reed(0.004),
        lowest: 220,
        from: 0.35,
        bars: ['. . 3+5 . . . 3+5 .', '. 3+5 . . . 3+7 . .'],
      },
      { instrument: drum, lowest: 72, from: 0.6, bars: ['1 . . . 1 . . .', '1 . . 1 1 . . .'] },
      {
        instrument: (pitch) => [{ wave: 'sine', pitch, length: 240, gain: 0.012 }],
        lowest: 520,
        from: 0.8,
        bars: ['1 5 8 5 1 5 8 5', '8 5 3 5 8 5 3 5'],
      },
    ],
  },
  pieceFor: (state) => (isDescent(state) ? descent : undefined),
  tension: (state) =>
    isDescent(state) ? (85 - state.air) / 70 : state.player.y / (0.85 * state.shaft.length),
} satisfies Music<State>;
