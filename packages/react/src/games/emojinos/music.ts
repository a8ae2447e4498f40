// A waltz for flute and harp, in F Lydian. It fills out as the room or the tiles run short.
import type { State } from '@games/emojinos';
import type { Music, Note } from '../../kit/index.ts';

const flute = (pitch: number, length: number): Note[] => [
  { wave: 'sine', pitch, attack: 90, length: 500 + 2.2 * length, gain: 0.026 },
  { wave: 'sine', pitch: 2 * pitch, attack: 130, length: 400 + length, gain: 0.004 },
];

const harp =
  (gain: number) =>
  (pitch: number, length: number): Note[] => [
    { wave: 'triangle', pitch, length: 800 + length, gain },
  ];

const bell = (pitch: number): Note[] => [{ wave: 'sine', pitch, length: 900, gain: 0.01 }];

/** The tension rises over this many last tiles. */
const LAST_TILES = 12;

function tension({ mode, fence, tiles, players, draws, target }: State): number {
  if (mode === 'sandbox') return 0;
  if (target) return Math.max(...players.map(({ score }) => score)) / target;
  const left = draws + (players[0]?.hand.filter(Boolean).length ?? 0);
  // A puzzle has only a few tiles from the start, and is a time to think.
  if (mode === 'puzzle') return 0.5 / Math.max(left, 1);
  const crowding = fence ? (tiles.length / (fence.width * fence.height) - 0.4) / 0.5 : 0;
  return Math.max(crowding, 1 - left / LAST_TILES);
}

export default {
  piece: {
    tonic: 349.23,
    scale: [0, 2, 4, 6, 7, 9, 11],
    tempo: [84, 112],
    lead: flute,
    tune: [
      [1, '5 - - - 8 -'],
      [2, '9 - - 8 6 -'],
      [1, '8 - 5 - 3 -'],
      [2, '4 - - - . .'],
      [6, '3 - - 5 6 -'],
      [3, '7 - - 5 3 -'],
      [5, '2 - 5 - 7 -'],
      [1, '8 - - - . .'],
      [6, '10 - - 9 8 -'],
      [3, '7 - - - 5 -'],
      [1, '8 - - 7 5 -'],
      [5, '9 - - - . .'],
      [6, '8 - 6 - 3 -'],
      [2, '4 - 6 - 9 -'],
      [5, '7 - - 6 5 -'],
      [1, '5 - - - . .'],
    ],
    parts: [
      { instrument: harp(0.03), lowest: 85, bars: ['1 - - - - -'] },
      {
        instrument: harp(0.009),
        lowest: 200,
        below: 0.45,
        bars: ['. . 3+5 - 3+5 -', '. . 1+3+5 - - -'],
      },
      {
        instrument: harp(0.016),
        lowest: 130,
        from: 0.45,
        bars: ['. 5 8 10 8 5', '. 3 5 8 10 8', '. 5 10 8 5 3'],
      },
      { instrument: bell, lowest: 700, from: 0.75, bars: ['. . 5 . 3 5', '8 . . 5 . 3'] },
    ],
  },
  tension,
} satisfies Music<State>;
