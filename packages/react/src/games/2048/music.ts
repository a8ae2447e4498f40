// A slow piece for felt piano, in G major. It quickens as the board fills.
import type { State } from '@games/2048';
import type { Music, Note } from '../../kit/index.ts';

const piano =
  (gain: number) =>
  (pitch: number, length: number): Note[] => [
    { wave: 'triangle', pitch, attack: 12, length: 900 + 1.5 * length, gain },
  ];

const strings = (pitch: number, length: number): Note[] => [
  { wave: 'sine', pitch, attack: 0.4 * length, length: 2 * length, gain: 0.009 },
];

export default {
  piece: {
    tonic: 392,
    scale: [0, 2, 4, 5, 7, 9, 11],
    tempo: [66, 88],
    lead: piano(0.03),
    tune: [
      [1, '3 - - 5 2 - 1 -'],
      [3, '0 - - - . . 2 3'],
      [4, '6 - - 5 3 - 1 -'],
      [1, '3 - - - . . . .'],
      [6, '3 - - 5 6 - 8 -'],
      [2, '6 - - 4 3 - 2 -'],
      [4, '1 - - 3 4 - 6 -'],
      [5, '5 - - - . . . .'],
      [4, '8 - - 7 6 - 4 -'],
      [5, '7 - - 6 5 - 2 -'],
      [3, '5 - - 3 7 - 5 -'],
      [6, '6 - - - . . 3 1'],
      [2, '2 - - 4 6 - 4 -'],
      [5, '2 - - 3 2 - 0 -'],
      [1, '1 - - - . . . .'],
      [5, '. . . . 0 - 2 -'],
    ],
    parts: [
      { instrument: piano(0.028), lowest: 80, bars: ['1 - - - - - - -', '1 - - - - - 5 -'] },
      { instrument: strings, lowest: 220, bars: ['3+5+7 - - - - - - -', '1+3+5 - - - - - - -'] },
      {
        instrument: piano(0.013),
        lowest: 130,
        below: 0.45,
        bars: ['. . 5 - 10 - . .', '. 5 8 - . . 10 -', '. . 8 - . . 5 -'],
      },
      {
        instrument: piano(0.015),
        lowest: 130,
        from: 0.45,
        bars: ['. 5 8 10 . 8 5 8', '. 5 10 5 8 5 10 .', '. 8 5 10 . 5 8 5'],
      },
      // A heartbeat, when few cells are left.
      {
        instrument: (pitch) => [{ wave: 'triangle', pitch, length: 260, gain: 0.03 }],
        lowest: 110,
        from: 0.75,
        bars: ['1 1 . . 1 1 . .'],
      },
    ],
  },
  tension: ({ cells }) => (cells.filter(Boolean).length / cells.length - 0.4) / 0.55,
} satisfies Music<State>;
