// Sounds as plain data. Pitches are in hertz, and times in milliseconds.

/** It swells for `attack`, and then dies away. */
export interface Note {
  /** `noise` is a band around the pitch. */
  wave: 'sine' | 'triangle' | 'square' | 'sawtooth' | 'noise';
  pitch: number;
  /** The pitch that it glides to. */
  to?: number;
  at?: number;
  attack?: number;
  length: number;
  /** Its peak, where 1 is all that a speaker can give. */
  gain: number;
}

export interface Sound {
  /** Two sounds of one name are never played close together. */
  name: string;
  notes: Note[];
  /** How long a phone vibrates, or the lengths of its pulses and the gaps between them. */
  vibration?: number | number[];
}

/** A win and a loss feel the same in every game. */
export const WIN_VIBRATION = [30, 60, 30, 60, 70];
export const LOSS_VIBRATION = [50, 80, 50];

const PENTATONIC = [0, 2, 4, 7, 9];

/** A pitch some steps up the major pentatonic scale, where no two notes clash. */
export function rise(root: number, steps: number): number {
  const semitones = 12 * Math.floor(steps / 5) + (PENTATONIC[steps % 5] ?? 0);
  return root * 2 ** (semitones / 12);
}

export const delayed = (by: number, notes: Note[]): Note[] =>
  notes.map((note) => ({ ...note, at: (note.at ?? 0) + by }));

/** Plays each step on an instrument, one after another. */
export const tune = (steps: number[], every: number, play: (step: number) => Note[]): Note[] =>
  steps.flatMap((step, index) => delayed(index * every, play(step)));

export const lengthOf = ({ notes }: Sound): number =>
  Math.max(...notes.map(({ at = 0, length }) => at + length));
