import { ARROWS, followGamepads, type Layout } from '../shared/gamepad/gamepad.ts';
import { together } from '../shared/listeners.ts';
import { openSpeaker } from '../shared/sound/speaker.ts';
import type { Cabinet } from '../shared/use-arcade.ts';
import type { Game } from './desk/game.ts';
import { followSounds } from './sounds.ts';

const KEYS: Layout['keys'] = { ...ARROWS, a: 'Enter', x: 'KeyX', lb: 'KeyQ', rb: 'KeyE' };

export function attach(cabinet: Cabinet, game: Game): () => void {
  return together(
    openSpeaker(cabinet, (play) => followSounds(game, play)),
    followGamepads(cabinet, { keys: KEYS }),
  );
}
