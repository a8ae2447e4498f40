import type { ReactElement } from 'react';
import { Help } from '../shared/frame/help.tsx';
import { Emblem } from './emblem.tsx';

export function HowToPlay({ goal }: { goal: number }): ReactElement {
  return (
    <Help
      keys={[
        ['Slide', '← ↑ ↓ →', 'W A S D'],
        ['Read the board to a screen reader', 'B'],
      ]}
    >
      <div className="gh-2048-sum" role="img" aria-label="8 and 8 make 16">
        <Emblem value={8} />
        +
        <Emblem value={8} />
        =
        <Emblem value={16} />
      </div>
      <p>
        Each move slides every tile as far as it goes. Two alike join into one, and you score their
        sum. Then a new tile appears. Make {goal} before the board fills up.
      </p>
      <p className="gh-for-keys">
        You can also drag on the board, or swipe with two fingers. In trackpad mode, a flick of one
        finger plays with no click.
      </p>
    </Help>
  );
}
