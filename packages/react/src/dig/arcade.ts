import { ARROWS, followGamepads } from '../shared/gamepad/gamepad.ts';
import { together } from '../shared/listeners.ts';
import { openSpeaker } from '../shared/sound/speaker.ts';
import type { Cabinet } from '../shared/use-arcade.ts';
import type { DigSession } from './session.ts';
import { followSounds } from './sounds.ts';

export function attach(cabinet: Cabinet, session: DigSession): () => void {
  return together(
    openSpeaker(cabinet, (play) => followSounds(session, play)),
    followGamepads(cabinet, { keys: { ...ARROWS, a: 'Space' } }),
  );
}
