// Runs in a browser, where it renders every game's sounds and music, and measures them.
import { createActor, SimulatedClock } from 'xstate';
import * as game2048 from '../games/2048/sounds.ts';
import * as bubbleJam from '../games/bubble-jam/sounds.ts';
import * as descent from '../games/dig/descent/sounds.ts';
import * as dig from '../games/dig/sounds.ts';
import * as emojinos from '../games/emojinos/sounds.ts';
import music2048 from '../games/2048/music.ts';
import jamMusic from '../games/bubble-jam/music.ts';
import orchard from '../games/bubble-jam/worlds/orchard-music.ts';
import seaside from '../games/bubble-jam/worlds/seaside-music.ts';
import sweetShop from '../games/bubble-jam/worlds/sweet-shop-music.ts';
import descentMusic from '../games/dig/descent/music.ts';
import digMusic from '../games/dig/music.ts';
import gardenMusic from '../games/emojinos/music.ts';
import { Mixer } from '../sound/mixer.ts';
import { musicMachine } from '../sound/music-machine.ts';

const RATE = 48_000;

const fixed = (exported) => exported.filter((sound) => sound.notes);
const ofEffects = ({ soundOf }, ...effects) => effects.map((effect) => soundOf(effect));
const plain = (...types) => types.map((type) => ({ type }));

const SOUNDS = {
  2048: [
    ...fixed(Object.values(game2048)),
    ...[[4], [64], [2048], [8, 8, 131072]].map(game2048.merge),
  ],
  dig: [
    ...fixed(Object.values(dig)),
    ...[0, 3].map(dig.knock),
    ...ofEffects(
      dig,
      ...plain('step', 'crack', 'finish'),
      ...[1, 30].map((size) => ({ type: 'dig', cells: Array(size), ticks: 12 })),
      ...[1, 30].map((rows) => ({ type: 'land', rows })),
      ...[0, 45].map((ticks) => ({ type: 'blast', ticks })),
      ...['drill', 'shield'].map((power) => ({ type: 'collect', power })),
      { type: 'fall', from: { y: 0 }, to: { y: 30 } },
    ),
  ],
  descent: [
    ...ofEffects(
      descent,
      ...plain('climb', 'shake', 'settle', 'warning', 'gasp', 'stratum', 'revive'),
      ...['X', 'C'].map((tile) => ({ type: 'dig', tile })),
      ...['chain', 'vanish'].flatMap((type) => [1, 9].map((link) => ({ type, link }))),
      ...Object.entries({ A: 20, T: 50, H: -15 }).map(([tile, change]) => ({
        type: 'air',
        tile,
        change,
      })),
      ...['crushed', 'air'].map((cause) => ({ type: 'lose', cause })),
    ),
  ],
  'bubble-jam': [
    ...fixed(Object.values(bubbleJam)),
    ...ofEffects(
      bubbleJam,
      ...plain('fire', 'swap', 'strike', 'hit', 'escape', 'target', 'clear', 'wave', 'calm'),
      ...plain('crack', 'block', 'turn', 'tunnel'),
      ...['bomb', 'slow'].map((power) => ({ type: 'power', power })),
      { type: 'pop', bubbles: [1, 2, 3], depth: 1, streak: 1 },
      { type: 'pop', bubbles: Array(20).fill(), depth: 9, streak: 0, isThroughGap: true },
    ),
  ],
  emojinos: [...fixed(Object.values(emojinos)), ...[1, 4, 99].map(emojinos.bloom)],
};

const peakOf = (samples) => samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);

/** The level of the loudest tenth of a second, in decibels below full scale. */
function loudnessOf(samples) {
  const span = RATE / 10;
  let [sum, most] = [0, 0];
  samples.forEach((sample, at) => {
    sum += sample ** 2 - (samples[at - span] ?? 0) ** 2;
    most = Math.max(most, sum);
  });
  return 10 * Math.log10(most / span);
}

async function measure(context) {
  const samples = (await context.startRendering()).getChannelData(0);
  const isHeard = (sample) => Math.abs(sample) > 1e-5;
  const [first, last] = [samples.findIndex(isHeard), samples.findLastIndex(isHeard)];
  return {
    peak: peakOf(samples),
    loudness: loudnessOf(samples),
    energy: samples.reduce((sum, sample) => sum + sample ** 2, 0),
    end: last / RATE,
    step: peakOf(samples.map((sample, at) => sample - (samples[at - 1] ?? 0))),
    // A click is a jump from silence or to it.
    edge: peakOf([...samples.slice(first, first + 4), ...samples.slice(last - 3, last + 1)]),
  };
}

export const GAMES = Object.keys(SOUNDS);

export const recordEach = (game) =>
  Promise.all(
    SOUNDS[game].map(async (sound) => {
      const context = new OfflineAudioContext(1, 2 * RATE, RATE);
      new Mixer(context).play(sound);
      return { name: sound.name, ...(await measure(context)) };
    }),
  );

/** Asks for all of a game's sounds at every frame, and hushes them after half a second. */
export function recordFlood(game) {
  const context = new OfflineAudioContext(1, RATE, RATE);
  const mixer = new Mixer(context);
  for (let frame = 0; frame <= 30; frame++) {
    context.suspend(frame / 60).then(() => {
      if (frame === 30) mixer.stopAll();
      else for (const sound of SOUNDS[game]) mixer.play(sound);
      context.resume();
    });
  }
  return measure(context);
}

const MUSIC = { 2048: music2048, dig: digMusic, 'bubble-jam': jamMusic, emojinos: gardenMusic };
const WORLDS = { sweetShop, seaside, orchard, descent: descentMusic };

/** Runs the music's machine beside the rendering, and stops it in the middle of its notes. */
export async function recordMusic(game, tension, seconds, world) {
  const audio = new OfflineAudioContext(1, (seconds + 1) * RATE, RATE);
  const clock = new SimulatedClock();
  const piece = WORLDS[world] ?? MUSIC[game].piece;
  const input = { audio, piece, beat: 0, follow: () => ({ tension }) };
  const player = createActor(musicMachine, { input, clock }).start();
  player.send({ type: 'play' });
  for (let tenth = 1; tenth <= 10 * seconds; tenth++) {
    audio.suspend(tenth / 10).then(() => {
      if (tenth === 10 * seconds) player.send({ type: 'stop' });
      clock.increment(100);
      audio.resume();
    });
  }
  return { ...(await measure(audio)), beats: player.getSnapshot().context.beat };
}
