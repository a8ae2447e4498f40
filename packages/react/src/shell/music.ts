// Plays a game's music for as long as the game is being played.
import type { GameActor } from '@games/core/kit';
import { createActor, type Actor } from 'xstate';
import { windowOf } from '../dom.ts';
import { combineCleanups, listen } from '../listeners.ts';
import { isRunning, listenTo } from '../runtime/game-events.ts';
import { unlockAudio, unlocked } from '../sound/audio-context.ts';
import { musicMachine, type MusicInput } from '../sound/music-machine.ts';
import { beatsInBar, type Music, type Piece } from '../sound/piece.ts';

/** A visit begins at one of this many places, so that each hears other variations. */
const BEGINNINGS = 100;

/** Returns a function that stops it. */
export function playMusic(
  music: Music<unknown>,
  actor: GameActor,
  root: Element | null,
): () => void {
  const { document } = windowOf(root);
  let player: Actor<typeof musicMachine> | undefined;
  let wasInPlay = false;

  function play(): void {
    const audio = unlocked.has(root) ? unlockAudio(root, false) : undefined;
    if (!audio) return;
    const sourceNow = () => music.pieceFor?.(actor.getSnapshot().context.state);
    const source = sourceNow();
    const start = ({ default: piece }: { default: Piece }): void => {
      if (!wasInPlay || source !== sourceNow()) return;
      if (player?.getSnapshot().context.piece !== piece) {
        player?.stop();
        player = startPlayer({ ...music, piece }, actor, audio);
      }
      player.send({ type: 'play' });
    };
    if (source) source.run(start);
    else start({ default: music.piece });
  }

  function update(): void {
    const snapshot = actor.getSnapshot();
    const isInPlay = isRunning(snapshot) && !document.hidden;
    if (isInPlay === wasInPlay) return;
    wasInPlay = isInPlay;
    if (isInPlay) play();
    else player?.send({ type: 'stop' });
  }
  update();

  return combineCleanups(
    listenTo(actor, {
      snapshot: update,
      // Music that has run out, or has given way to another game's, comes back with a move.
      moved() {
        if (wasInPlay && !player?.getSnapshot().matches('playing')) play();
      },
    }),
    listen(document, { visibilitychange: update }),
    () => {
      wasInPlay = false;
      player?.stop();
    },
  );
}

function startPlayer(
  music: Music<unknown>,
  actor: GameActor,
  audio: BaseAudioContext,
): Actor<typeof musicMachine> {
  const { piece } = music;
  // Every fourth verse has the melody as it is written.
  const verse = 4 * Math.floor(Math.random() * BEGINNINGS);
  const input: MusicInput = {
    audio,
    piece,
    beat: verse * piece.tune.length * beatsInBar(piece),
    follow() {
      const { state, record } = actor.getSnapshot().context;
      return { tension: music.tension(state), progress: record };
    },
  };
  return createActor(musicMachine, { input }).start();
}
