import { useMemo, type ReactElement, type ReactNode } from 'react';
import { useTable } from '../../shared/frame/table.ts';
import { together } from '../../shared/listeners.ts';
import { useLayoutEffect } from '../../shared/use-layout-effect.ts';
import { narrate } from '../narration.ts';
import { Carried } from '../panels/carried.tsx';
import { createDesk } from './desk.ts';
import { GameContext } from './game.ts';
import type { EmojinosActor } from './scene.ts';
import { keepUp } from './upkeep.ts';

/** Sets up a desk for the game on the table, and hands both to the parts within. */
export function DeskProvider({ children }: { children: ReactNode }): ReactElement {
  const { session, speech } = useTable();
  // The session knows only what holds for every game's actor. It was made from Emojinos' machine.
  const actor = session.actor as unknown as EmojinosActor;
  const game = useMemo(
    () => ({ actor, desk: createDesk(actor.getSnapshot().context.state) }),
    [actor],
  );
  useLayoutEffect(() => together(keepUp(game), narrate(game, speech.getState())), [game, speech]);

  return (
    <GameContext.Provider value={game}>
      {children}
      <Carried />
    </GameContext.Provider>
  );
}
