import type { GameEffect } from '@games/core';
import { useEffect, useMemo, type ReactElement } from 'react';
import { NOT_LOADED } from '../frame/lazily.tsx';
import type { Session } from '../game/session.ts';
import { useLatest } from '../use-latest.ts';
import { Adviser, type BotSource } from './adviser.ts';
import type { ErrandProps } from './errand.ts';
import { Tip, type Pointing } from './tip.tsx';
import { WatchBar } from './watch-bar.tsx';

interface CoachProps<State, Move, Config, Effect extends GameEffect>
  extends ErrandProps, Pointing<Move> {
  session: Session<State, Move, Config, Effect>;
  source: BotSource<State, Move>;
}

/** Runs the errands of a game's bot. Its worker lasts as long as this is mounted. */
export function Coach<State, Move, Config, Effect extends GameEffect>(
  props: CoachProps<State, Move, Config, Effect>,
): ReactElement | null {
  const { session, source, errand, onDone } = props;
  const done = useLatest(onDone);
  const adviser = useMemo(
    () =>
      new Adviser(session.rules, source, () => {
        session.notices.getState().notify((t) => t(NOT_LOADED));
        done.current();
      }),
    [session, source, done],
  );
  useEffect(() => adviser.close.bind(adviser), [adviser]);
  useEffect(() => {
    if (errand.task) session.actor.send({ type: 'resume' });
  }, [session, errand]);

  if (errand.task === 'hint') return <Tip {...props} adviser={adviser} />;
  if (errand.task === 'watch') return <WatchBar adviser={adviser as Adviser} onDone={onDone} />;
  return null;
}
