import { ARROWS, followGamepads } from '../shared/gamepad/gamepad.ts';
import { together } from '../shared/listeners.ts';
import { openSpeaker } from '../shared/sound/speaker.ts';
import type { Cabinet } from '../shared/use-arcade.ts';
import type { Session2048 } from './session.ts';
import { followSounds, STUCK } from './sounds.ts';
import type { Refusals } from './use-controls.ts';

export function attach(cabinet: Cabinet, refusals: Refusals): () => void {
  return together(
    openSpeaker(cabinet, (play) => {
      refusals.current = play.bind(null, STUCK);
      const stop = followSounds(cabinet.session as Session2048, play);
      return together(stop, () => (refusals.current = null));
    }),
    followGamepads(cabinet, { keys: ARROWS }),
  );
}
