import { Random } from '@games/core/kit';
import { lengthOf, type Note, type Sound } from './sound.ts';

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
    // The more sounds overlap, the quieter each is.
    fader.gain.value = 1 / Math.sqrt(1 + this.#voices.length / 3);
    fader.connect(limiterOf(this.#context));
    const sources = notes.map((note) => synthesise(note, fader, start));
    this.#voices.push({ name, start, end: start + lengthOf(sound) / 1000, fader, sources });
  }

  stopAll(): void {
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

/** The loudest input that the curve covers. Any more is held at its end. */
const HEADROOM = 4;
const CEILING = 0.9;
const POINTS = 2049;

const limiters = new WeakMap<BaseAudioContext, AudioNode>();

/** The last node before a context's output. It leaves a quiet sound as it is, and soft-clips a loud mix. */
export function limiterOf(context: BaseAudioContext): AudioNode {
  const known = limiters.get(context);
  if (known) return known;

  const [input, shaper] = [context.createGain(), context.createWaveShaper()];
  input.gain.value = 1 / HEADROOM;
  shaper.curve = Float32Array.from({ length: POINTS }, (_, index) => {
    const level = HEADROOM * ((2 * index) / (POINTS - 1) - 1);
    return CEILING * Math.tanh(level / CEILING);
  });
  input.connect(shaper).connect(context.destination);
  limiters.set(context, input);
  return input;
}

/** In milliseconds. A note that began or ended faster would click. */
const EDGE = 4;
/** The share of its peak that a note has died away to as it ends. */
const TAIL = 0.01;
const NOISE_SECONDS = 1;

const noises = new WeakMap<BaseAudioContext, AudioBuffer>();

function noiseFor(context: BaseAudioContext): AudioBuffer {
  let noise = noises.get(context);
  if (!noise) {
    noise = context.createBuffer(1, NOISE_SECONDS * context.sampleRate, context.sampleRate);
    const samples = noise.getChannelData(0);
    // Seeded, so that a sound is as loud on every visit.
    const random = Random.fromSeed('noise');
    samples.set(samples.map(() => random.below(65_536) / 32_768 - 1));
    noises.set(context, noise);
  }
  return noise;
}

interface Source {
  node: AudioScheduledSourceNode;
  frequency: AudioParam;
  /** What its gain is multiplied by, to be about as loud as a tone. */
  boost: number;
}

function sourceFor({ wave, pitch }: Note, envelope: GainNode): Source {
  const { context } = envelope;
  if (wave !== 'noise') {
    const node = context.createOscillator();
    node.type = wave;
    node.connect(envelope);
    return { node, frequency: node.frequency, boost: 1 };
  }
  const [node, band] = [context.createBufferSource(), context.createBiquadFilter()];
  node.buffer = noiseFor(context);
  node.loop = true;
  band.type = 'bandpass';
  node.connect(band).connect(envelope);
  // A lower band is a narrower one, and lets less of the noise through.
  return { node, frequency: band.frequency, boost: Math.sqrt(context.sampleRate / pitch) / 3 };
}

/** Plays a note, and returns its source, which stops by itself. `now` is the context's time. */
export function synthesise(note: Note, output: AudioNode, now: number): AudioScheduledSourceNode {
  const { pitch, to, at = 0, attack = EDGE, length, gain } = note;
  const after = (milliseconds: number): number => now + (at + milliseconds) / 1000;
  const envelope = output.context.createGain();
  const { node, frequency, boost } = sourceFor(note, envelope);

  frequency.setValueAtTime(pitch, after(0));
  if (to) frequency.exponentialRampToValueAtTime(to, after(length));
  envelope.gain.value = 0;
  envelope.gain.setValueAtTime(0, after(0));
  envelope.gain.linearRampToValueAtTime(gain * boost, after(attack));
  envelope.gain.exponentialRampToValueAtTime(gain * boost * TAIL, after(length - EDGE));
  envelope.gain.linearRampToValueAtTime(0, after(length));
  envelope.connect(output);
  node.start(after(0));
  node.stop(after(length));
  return node;
}
