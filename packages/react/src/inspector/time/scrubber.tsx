import { useRef, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { Button } from '../../ui/button.tsx';
import { Slider } from '../../ui/fields.tsx';
import { formatNumber } from '../numbers.ts';
import { useNews, useWorkbench } from '../workbench.ts';

export function Scrubber(): ReactElement {
  const { director } = useWorkbench();
  const moves = useNews(({ snapshot }) => snapshot.context.record.moves.length);
  const all = useNews(({ snapshot }) => snapshot.context.present?.record.moves.length);
  const left = useStore(director.left, (games) => games.at(-1)?.record.moves.length);
  const slider = useRef<HTMLInputElement>(null);

  // Either button disables itself, and the focus would be lost with it.
  function leave(way: 'return' | 'playOn'): void {
    director[way]();
    slider.current?.focus({ preventScroll: true });
  }

  return (
    <div className="gh-time-travel">
      <Slider
        name="Timeline"
        reading={`Move ${formatNumber(moves)} of ${formatNumber(all ?? moves)}`}
        value={moves}
        most={all ?? moves}
        inputRef={slider}
        onChange={(count) => {
          director.seek(count);
        }}
      />
      <Button
        disabled={all === undefined && left === undefined}
        onClick={() => {
          leave('return');
        }}
      >
        {all === undefined && left !== undefined
          ? `Return to move ${formatNumber(left)}`
          : 'Return'}
      </Button>
      <Button
        disabled={all === undefined}
        onClick={() => {
          leave('playOn');
        }}
      >
        Play on from here
      </Button>
    </div>
  );
}
