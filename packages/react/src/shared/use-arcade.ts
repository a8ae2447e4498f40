import { useContext, useEffect, useState } from 'react';
import { HeldContext, MutedContext, useTable, type Table } from './frame/table.ts';
import { gamepads } from './gamepad/gamepads.ts';
import { listen, together } from './listeners.ts';
import { leaveAudio, wakeAudio } from './sound/audio.ts';
import { useLatest } from './use-latest.ts';

export interface Cabinet extends Table {
  isHeld: { readonly current: boolean };
  /** When this changes, the arcade is attached afresh, which ends the sounds under way. */
  isMuted: boolean;
}

/** A game's sound and gamepad. They work until the function that `attach` gives is called. */
interface Arcade<Parts> {
  attach: (cabinet: Cabinet, parts: Parts) => () => void;
}

/**
 * Fetches a game's arcade at the first input, or when a gamepad appears. If it does not come, the
 * game goes on without it.
 *
 * @param parts What the arcade needs of the board.
 */
export function useArcade<Parts>(load: () => Promise<Arcade<Parts>>, parts: Parts): void {
  const table = useTable();
  const { root } = table;
  const isHeld = useLatest(useContext(HeldContext));
  const isMuted = useContext(MutedContext);
  const [arcade, setArcade] = useState<Arcade<Parts>>();

  useEffect(() => {
    let loading: Promise<void> | undefined;
    function ask(): void {
      loading ??= load().then(setArcade, () => undefined);
    }
    function wake(event: Event): void {
      if (!event.isTrusted) return;
      wakeAudio(table.root, isMuted);
      ask();
    }

    if (gamepads().length > 0) ask();
    // Browsers differ in which of these may start a sound.
    const gestures = { keydown: wake, pointerdown: wake, touchend: wake, click: wake };
    return together(
      listen(table.pageKeys ? document : table.root, gestures),
      listen(window, { gamepadconnected: ask }),
    );
  }, [table, isMuted, load]);
  useEffect(
    () => arcade?.attach({ ...table, isHeld, isMuted }, parts),
    [arcade, table, isHeld, isMuted, parts],
  );
  useEffect(() => leaveAudio.bind(null, root), [root]);
}
