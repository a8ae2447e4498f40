// The Kitchen has a swung tea dance for music box, in C major. Each world's piece hurries as the chain nears the jar.
import { tracksOf, type State } from '@games/bubble-jam';
import { onDemand, type Music, type Note } from '../../kit/index.ts';
import { worldOf } from './worlds/index.ts';

export type Piece = Music<State>['piece'];

const LATER_WORLDS = [
  onDemand(() => import('./worlds/sweet-shop-music.ts')),
  onDemand(() => import('./worlds/seaside-music.ts')),
  onDemand(() => import('./worlds/orchard-music.ts')),
];

const musicBox = (pitch: number, length: number): Note[] => [
  { wave: 'sine', pitch, length: 700 + length, gain: 0.028 },
  { wave: 'sine', pitch: 3 * pitch, length: 160, gain: 0.005 },
];

export const plucked =
  (gain: number, length: number) =>
  (pitch: number): Note[] => [{ wave: 'triangle', pitch, attack: 8, length, gain }];

export const brush = (pitch: number): Note[] => [
  { wave: 'noise', pitch, attack: 25, length: 130, gain: 0.008 },
];

/** In ticks. Against the clock, the tension rises for this long before the end. */
const LAST_STRETCH = 30 * 60;

export default {
  piece: {
    tonic: 523.25,
    scale: [0, 2, 4, 5, 7, 9, 11],
    tempo: [96, 132],
    swing: 0.64,
    lead: musicBox,
    tune: [
      [1, '3 5 . 3 6 5 - .'],
      [6, '3 - 1 - . . 1 2'],
      [2, '4 6 . 4 2 1 - .'],
      [5, '2 - - - . . . .'],
      [3, '5 7 . 5 3 2 - .'],
      [6, '1 - 3 - 6 - 5 3'],
      [2, '4 - 2 - 6 - 4 -'],
      [5, '5 - . 2 0 - . .'],
      [4, '6 - - 8 6 4 - .'],
      [5, '5 - - 7 5 2 - .'],
      [3, '3 5 7 - 5 - 3 -'],
      [6, '6 - - - . . 3 .'],
      [2, '4 3 2 4 6 - . .'],
      [5, '5 4 2 0 2 - . .'],
      [1, '1 - 3 5 8 - . .'],
      [5, '. . . . . 5 4 2'],
    ],
    parts: [
      { instrument: plucked(0.04, 700), lowest: 80, below: 0.5, bars: ['1 . . . 5 . . .'] },
      // The bass begins to walk.
      {
        instrument: plucked(0.042, 520),
        lowest: 80,
        from: 0.5,
        bars: ['1 . 3 . 5 . 3 .', '1 . 2 . 3 . 5 .', '8 . 5 . 3 . 5 5'],
      },
      {
        instrument: plucked(0.009, 380),
        lowest: 230,
        bars: ['. . 3+5+7 . . . 3+5+7 .', '. . 1+3+5 . . 1+3+5 . .'],
      },
      { instrument: brush, lowest: 2400, from: 0.3, bars: ['1 . 1 1 1 . 1 1'] },
      {
        instrument: plucked(0.014, 200),
        lowest: 390,
        from: 0.75,
        bars: ['5 6 5 6 5 6 5 6', '8 7 8 7 8 7 8 7'],
      },
    ],
  },
  pieceFor: ({ level }) => LATER_WORLDS[worldOf(level) - 1],
  tension(state) {
    const { lanes, deadline, time } = state;
    const reached = tracksOf(state).map(
      ({ length }, lane) => (lanes[lane]?.bubbles[0]?.at ?? 0) / length,
    );
    const hurry = deadline === null ? 0 : 1 - (deadline - time) / LAST_STRETCH;
    return Math.max((Math.max(...reached) - 0.3) / 0.6, hurry);
  },
} satisfies Music<State>;
