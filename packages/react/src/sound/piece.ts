// A piece of music as plain data, and the notes of each of its beats.
import { Random } from '@games/core/kit';
import type { OnDemand } from '../on-demand.ts';
import { delayed, type Note } from './sound.ts';

/** Makes the notes of one pitch, in hertz, that is held for some milliseconds. */
type Instrument = (pitch: number, length: number) => Note[];

/**
 * A bar is text with one word for each half beat: a degree of the scale (1 is the first, 8 its
 * octave, and 0 lies just below 1), `-` to hold the note before, or `.` for a rest.
 */
type Bar = string;

/** One line of the accompaniment. */
interface Part {
  instrument: Instrument;
  /** In hertz. Each chord's root is played in the octave above it. */
  lowest: number;
  /**
   * One is picked for every two bars. Its degrees count from the chord's root, and `1+3+5` plays
   * three at once, all within the part's octave.
   */
  bars: Bar[];
  /** It plays while the tension is in this range. By default, always. */
  from?: number;
  below?: number;
}

export interface Piece {
  /** The melody's first degree, in hertz. */
  tonic: number;
  /** The seven degrees, in semitones above the tonic. */
  scale: number[];
  /** In beats a minute, at no tension and at the most. */
  tempo: [calm: number, tense: number];
  /** The share of a beat that its first half takes. Default: 0.5. */
  swing?: number;
  lead: Instrument;
  /** Each bar's chord, by the degree of its root, and its melody. */
  tune: [chord: number, melody: Bar][];
  parts: Part[];
}

/** The default export of a game's `music` module. */
export interface Music<State> {
  piece: Piece;
  /** Another piece for some games, which is fetched as one of them is played. */
  pieceFor?(state: State): OnDemand<{ default: Piece }> | undefined;
  /** From 0, at rest, to 1. It is asked once a beat, and may overshoot. */
  tension(state: State): number;
}

export const beatsInBar = ({ tune }: Piece): number => (tune[0]?.[1].split(' ').length ?? 8) / 2;

/** In milliseconds. */
export const beatLength = ({ tempo: [calm, tense] }: Piece, tension: number): number =>
  60_000 / (calm + (tense - calm) * tension);

function pitchOf({ tonic, scale }: Piece, degree: number): number {
  const octave = Math.floor((degree - 1) / 7);
  return tonic * 2 ** (octave + (scale[degree - 1 - 7 * octave] ?? 0) / 12);
}

/** What a pitch is multiplied by to lie in the octave above `lowest`. */
const octaveShift = (pitch: number, lowest: number): number =>
  2 ** Math.ceil(Math.log2(lowest / pitch));

/** The degrees of a chord that lie nearest to a degree, below it and above it. */
const chordTonesAround = (degree: number, chord: number): number[] =>
  [-3, -2, -1, 1, 2, 3]
    .map((step) => degree + step)
    .filter((other) => [0, 2, 4].includes((other - chord + 70) % 7));

/**
 * The melody goes round in four verses: as written, varied, resting for every other line, and varied
 * again. A variation keeps the rhythm and each bar's first note, and moves others to the chord.
 */
function melodyOf({ tune }: Piece, bar: number): Bar {
  const verse = Math.floor(bar / tune.length) % 4;
  const [chord = 1, melody = ''] = tune[bar % tune.length] ?? [];
  if (verse === 0) return melody;
  if (verse === 2) return bar % 8 < 4 ? '' : melody;
  const random = Random.fromSeed(`melody ${bar}`);
  return melody.replace(/(?<= )\d+/g, (word) => {
    const choices = [word, ...chordTonesAround(Number(word), chord).filter((each) => each >= 0)];
    return String(choices[random.below(choices.length)]);
  });
}

/** The notes that begin in a beat, counted from the start of a piece that never ends. */
export function notesOf(piece: Piece, beat: number, tension: number): Note[] {
  const { tune, lead, parts, swing = 0.5 } = piece;
  const bar = Math.floor(beat / beatsInBar(piece));
  const [chord = 1] = tune[bar % tune.length] ?? [];
  const length = beatLength(piece, tension);

  function play(text: Bar, instrument: Instrument, pitches: (word: string) => number[]): Note[] {
    const words = text.split(' ');
    return [0, 1].flatMap((half) => {
      const [word = '', ...later] = words.slice(2 * (beat % beatsInBar(piece)) + half);
      if (!/\d/.test(word)) return [];
      const halves = 1 + [...later, '.'].findIndex((next) => next !== '-');
      const notes = pitches(word).flatMap((pitch) => instrument(pitch, (halves * length) / 2));
      // A note off the beat is softer, as a player's would be.
      const accented = notes.map((note) => ({ ...note, gain: note.gain * (half ? 0.75 : 1) }));
      return delayed(half * swing * length, accented);
    });
  }

  const accompaniment = parts.flatMap(({ instrument, lowest, bars, from = 0, below = 2 }, at) => {
    if (tension < from || tension >= below) return [];
    const text = bars[Random.fromSeed(`${at} ${Math.floor(bar / 2)}`).below(bars.length)] ?? '';
    return play(text, instrument, (word) =>
      word.split('+').map((degree, _, together) => {
        const pitch = pitchOf(piece, chord + Number(degree) - 1);
        return pitch * octaveShift(together.length > 1 ? pitch : pitchOf(piece, chord), lowest);
      }),
    );
  });
  const melody = play(melodyOf(piece, bar), lead, (word) => [pitchOf(piece, Number(word))]);
  return [...melody, ...accompaniment];
}
