import { assign, enqueueActions, fromCallback, setup, type AnyActorRef } from 'xstate';
import { limiterOf, synthesise } from './mixer.ts';
import { beatLength, beatsInBar, notesOf, type Piece } from './piece.ts';
import type { Note } from './sound.ts';

// In seconds, on the audio clock.
/** A beat is scheduled this long before it is due, so that a busy page does not make it late. */
const LOOKAHEAD = 0.3;
const LEAD = 0.05;
const FADE = 0.25;
const ECHO = 0.31;

const VOLUME = 0.8;
/** The share of the way to the game's tension that the music goes in a beat. */
const EASING = 0.4;
/** The music ends after this many beats in which nothing has happened in the game. */
const MOST_QUIET_BEATS = 128;

export interface MusicInput {
  audio: BaseAudioContext;
  piece: Piece;
  /** The game's tension now, and a value that changes whenever something happens in it. */
  follow: () => { tension: number; progress: unknown };
  /** The beat to begin at. */
  beat: number;
}

interface MusicContext extends MusicInput {
  /** When `beat` is due, on the audio clock. */
  dueAt: number;
  tension: number;
  progress?: unknown;
  quietBeats: number;
}

interface Beat {
  type: 'beat';
  notes: Note[];
  at: number;
}

/** The machine that is playing on each audio context. */
const players = new WeakMap<BaseAudioContext, AnyActorRef>();

/** Plays the beats that it receives, through a soft filter and an echo. Stopping it fades them out. */
const output = fromCallback<Beat, { audio: BaseAudioContext; player: AnyActorRef }>(
  ({ input: { audio, player }, receive }) => {
    const [tone, delay] = [audio.createBiquadFilter(), audio.createDelay()];
    const [echo, fader] = [audio.createGain(), audio.createGain()];
    tone.frequency.value = 3600;
    fader.gain.value = VOLUME;
    delay.delayTime.value = ECHO;
    echo.gain.value = 0.24;
    tone.connect(delay).connect(echo).connect(tone).connect(fader).connect(limiterOf(audio));

    players.get(audio)?.send({ type: 'stop' });
    players.set(audio, player);
    receive(({ notes, at }) => {
      for (const note of notes) synthesise(note, tone, at);
    });

    return () => {
      if (players.get(audio) === player) players.delete(audio);
      const now = audio.currentTime;
      fader.gain.setValueAtTime(VOLUME, now);
      fader.gain.linearRampToValueAtTime(0, now + FADE);
      // A source that plays nothing is a timer on the audio clock. The echo's loop never ends alone.
      const timer = audio.createConstantSource();
      timer.onended = () => {
        fader.disconnect();
        tone.disconnect();
      };
      timer.start();
      timer.stop(now + FADE);
    };
  },
);

const clamp = (tension: number): number => Math.min(Math.max(tension, 0), 1) || 0;

/** Schedules a piece a beat at a time, so the page wakes once a beat and does nothing at a move. */
export const musicMachine = setup({
  types: {
    context: {} as MusicContext,
    events: {} as { type: 'play' | 'stop' },
    input: {} as MusicInput,
  },
  actors: { output },
  delays: {
    // The audio clock stands still while its context is suspended.
    nextBeat: ({ context: { audio, dueAt } }) =>
      1000 * Math.max(dueAt - LOOKAHEAD - audio.currentTime, LEAD),
  },
  guards: { isLeftAlone: ({ context }) => context.quietBeats >= MOST_QUIET_BEATS },
  actions: {
    // It goes on from where it stopped, so that short games do not all hear the same bars.
    startAtNextBar: assign(({ context: { audio, piece, beat, follow } }) => ({
      beat: Math.ceil(beat / beatsInBar(piece)) * beatsInBar(piece),
      dueAt: audio.currentTime + LOOKAHEAD,
      tension: clamp(follow().tension),
      quietBeats: 0,
    })),
    scheduleBeat: enqueueActions(({ context, enqueue }) => {
      const { audio, piece, beat, dueAt, follow } = context;
      if (dueAt > audio.currentTime + LOOKAHEAD + LEAD) return;
      const { tension: target, progress } = follow();
      const tension = context.tension + EASING * (clamp(target) - context.tension);
      // After a stall the beat comes late. It is never rushed to catch up.
      const at = Math.max(dueAt, audio.currentTime + LEAD);
      enqueue.sendTo('output', { type: 'beat', notes: notesOf(piece, beat, tension), at });
      enqueue.assign({
        beat: beat + 1,
        dueAt: at + beatLength(piece, tension) / 1000,
        tension,
        progress,
        quietBeats: progress === context.progress ? context.quietBeats + 1 : 0,
      });
    }),
  },
}).createMachine({
  id: 'music',
  context: ({ input }) => ({ ...input, dueAt: 0, tension: 0, quietBeats: 0 }),
  initial: 'silent',
  states: {
    silent: { on: { play: 'playing' } },
    playing: {
      entry: 'startAtNextBar',
      invoke: {
        id: 'output',
        src: 'output',
        input: ({ context: { audio }, self }) => ({ audio, player: self }),
      },
      on: { stop: 'silent' },
      initial: 'waiting',
      states: {
        waiting: {
          after: {
            nextBeat: [
              { guard: 'isLeftAlone', target: '#music.silent' },
              { actions: 'scheduleBeat', target: 'waiting', reenter: true },
            ],
          },
        },
      },
    },
  },
});
