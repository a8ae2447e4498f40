import type { Config, Effect, Move, State } from '@games/bubble-jam';
import type { Session } from '../shared/game/session.ts';

export type JamSession = Session<State, Move, Config, Effect>;

export interface JamProps {
  session: JamSession;
}
