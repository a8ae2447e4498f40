import type { machine } from '@games/dig';
import type { GameSession } from '../../kit/index.ts';

export type DigSession = GameSession<typeof machine>;

export interface SessionProps {
  session: DigSession;
}
