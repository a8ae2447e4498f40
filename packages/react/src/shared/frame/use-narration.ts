import type { GameContext, GameEffect } from '@games/core';
import { useEffect } from 'react';
import type { Session } from '../game/session.ts';
import { watch } from '../game/watch.ts';
import type { Translate } from '../words/translate.ts';
import { useTable } from './table.ts';

/** Announces each change to the record. */
export function useNarration<State, Move, Effect extends GameEffect>(
  { actor }: Session<State, Move, unknown, Effect>,
  narrate: (t: Translate, context: GameContext<State, Move, Effect>) => string,
): void {
  const { speech } = useTable();
  useEffect(() => {
    let told = actor.getSnapshot().context.record;
    return watch(actor, ({ context }) => {
      if (context.record === told) return;
      told = context.record;
      const { say, t } = speech.getState();
      say(narrate(t, context));
    });
  }, [actor, speech, narrate]);
}
