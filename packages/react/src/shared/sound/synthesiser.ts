import type { Note } from './sound.ts';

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
    samples.set(samples.map(() => 2 * Math.random() - 1));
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

/** Plays a note, and gives its source, which stops by itself. `now` is the context's time. */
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
