import { followGamepads, type Layout } from '../shared/gamepad/gamepad.ts';
import { isRunning } from '../shared/game/ticker.ts';
import { together } from '../shared/listeners.ts';
import { openSpeaker } from '../shared/sound/speaker.ts';
import type { Cabinet } from '../shared/use-arcade.ts';
import { viewFor } from './board/view.ts';
import type { Gunner } from './controls/gunner.ts';
import type { JamSession } from './session.ts';
import { followSounds, REFUSAL } from './sounds.ts';

// The d-pad's up and down are left out: a thumb that rolls while it turns would fire or swap.
const KEYS: Layout['keys'] = { left: 'ArrowLeft', right: 'ArrowRight', a: 'Enter', x: 'ArrowDown' };

export function attach(cabinet: Cabinet, gunner: Gunner): () => void {
  const session = cabinet.session as JamSession;

  function point(angle: number): void {
    const field = cabinet.surface.current?.getBoundingClientRect();
    if (field) gunner.point(angle - viewFor(field).turn);
  }

  return together(
    openSpeaker(cabinet, (play) => {
      gunner.onRefusal = () => {
        if (isRunning(session.actor.getSnapshot())) play(REFUSAL);
      };
      return together(followSounds(session, play), () => (gunner.onRefusal = undefined));
    }),
    followGamepads(cabinet, { keys: KEYS, point }),
  );
}
