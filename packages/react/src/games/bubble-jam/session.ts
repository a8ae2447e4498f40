import type { machine } from '@games/bubble-jam';
import type { GameSession } from '../../kit/index.ts';

export type JamSession = GameSession<typeof machine>;

export interface JamProps {
  session: JamSession;
}
