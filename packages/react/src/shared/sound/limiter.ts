/** The loudest input that the curve covers. Any more is held at its end. */
const HEADROOM = 4;
const CEILING = 0.9;
const POINTS = 2049;

const limiters = new WeakMap<BaseAudioContext, AudioNode>();

/** The way to a context's speakers. It leaves a quiet sound as it is, and rounds a loud sum off. */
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
