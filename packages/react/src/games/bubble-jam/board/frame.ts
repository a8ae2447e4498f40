import type { State } from '@games/bubble-jam';
import type { DrawList } from '../../../kit/index.ts';
import type { View } from './view.ts';

/** What the painters of one frame share. */
export interface Frame {
  easel: DrawList;
  view: View;
  state: State;
  /** The state a tick earlier, and how far the picture has come from there to `state`. */
  before: State;
  share: number;
  /** In milliseconds, on the game's clock. */
  now: number;
  /** The player asked for reduced motion. */
  isCalm: boolean;
}

export const mix = (from: number, to: number, share: number): number => from + (to - from) * share;

/** Goes from 0 to 1 and back once in `period`. With reduced motion it stays at 1. */
export const pulse = ({ now, isCalm }: Frame, period: number): number =>
  isCalm ? 1 : 0.5 + 0.5 * Math.sin((2 * Math.PI * now) / period);
