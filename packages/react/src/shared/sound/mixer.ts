import { limiterOf } from './limiter.ts';
import { lengthOf, type Sound } from './sound.ts';
import { synthesise } from './synthesiser.ts';

const MOST_VOICES = 5;

// In seconds.
/** Closer than this, two of a kind are heard as one rattle. */
const SPACING = 0.06;
/** The audio thread runs ahead of `currentTime`, and would miss the start of a note. */
const LEAD = 0.01;
const FADE = 0.02;

interface Voice {
  name: string;
  start: number;
  end: number;
  fader: GainNode;
  sources: AudioScheduledSourceNode[];
}

/** Plays a few sounds at once, however fast they are asked for. */
export class Mixer {
  readonly #context: BaseAudioContext;
  /** The oldest first. */
  #voices: Voice[] = [];

  constructor(context: BaseAudioContext) {
    this.#context = context;
  }

  play(sound: Sound): void {
    const { name, notes } = sound;
    const start = this.#context.currentTime + LEAD;
    if (this.#voices.some((voice) => voice.name === name && start - voice.start < SPACING)) return;
    this.#voices = this.#voices.filter(({ end }) => end > start);
    this.#fade(this.#voices.length + 1 - MOST_VOICES);

    const fader = this.#context.createGain();
    // In a crowd, each speaks more softly.
    fader.gain.value = 1 / Math.sqrt(1 + this.#voices.length / 3);
    fader.connect(limiterOf(this.#context));
    const sources = notes.map((note) => synthesise(note, fader, start));
    this.#voices.push({ name, start, end: start + lengthOf(sound) / 1000, fader, sources });
  }

  hush(): void {
    this.#fade(this.#voices.length);
  }

  /** Ends some of the oldest voices. */
  #fade(count: number): void {
    const now = this.#context.currentTime;
    for (const { fader, sources } of this.#voices.splice(0, count)) {
      fader.gain.setValueAtTime(fader.gain.value, now);
      fader.gain.linearRampToValueAtTime(0, now + FADE);
      for (const source of sources) source.stop(now + FADE);
    }
  }
}
