import { useRef, type ReactElement } from 'react';
import { Button } from '../../ui/button.tsx';
import { Slider } from '../../ui/fields.tsx';
import { useInspector, useLogState, useTimeControls } from '../context.ts';
import { formatNumber } from '../format.ts';
import type { StepUnit } from './step.ts';

const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 4];

const STEPS: { unit: StepUnit; name: string; title: string }[] = [
  { unit: 'transition', name: 'Transition', title: 'On to the next change of state' },
  { unit: 'tick', name: 'Tick', title: 'On by a sixtieth of a second' },
  { unit: 'move', name: 'Move', title: 'On to the end of this move, or of the next' },
];

export function TimeControls(): ReactElement {
  const { timeControls, game } = useInspector();
  const isFrozen = useTimeControls((snapshot) => snapshot.matches('frozen'));
  const speed = useTimeControls(({ context }) => context.speed);
  const isInThePast = useLogState(({ snapshot }) => snapshot.context.present !== null);

  if (!game.session) {
    return (
      <p className="gh-inspector-note">
        This actor keeps real time, so it cannot be frozen. One from a game component or useGame
        can.
      </p>
    );
  }
  const isStopped = isFrozen || isInThePast;
  return (
    <div className="gh-time-controls">
      <Button
        primary
        icon={isStopped ? 'play' : 'pause'}
        disabled={isInThePast}
        onClick={() => {
          timeControls.send({ type: isFrozen ? 'run' : 'freeze' });
        }}
      >
        {isStopped ? 'Run' : 'Freeze'}
      </Button>
      <div className="gh-time-steps" role="group" aria-label="Step">
        {STEPS.map(({ unit, name, title }) => (
          <Button
            key={unit}
            icon="step"
            aria-label={`Step one ${unit}`}
            title={title}
            // A held key goes on stepping.
            onKeyDown={undefined}
            onClick={() => {
              timeControls.send({ type: 'step', unit });
            }}
          >
            {name}
          </Button>
        ))}
      </div>
      <Slider
        name="Speed"
        reading={`${speed}×`}
        value={SPEEDS.indexOf(speed)}
        most={SPEEDS.length - 1}
        onChange={(index) => {
          timeControls.send({ type: 'speed', speed: SPEEDS[index] ?? 1 });
        }}
      />
    </div>
  );
}

export function Timeline(): ReactElement {
  const { timeControls } = useInspector();
  const moves = useLogState(({ snapshot }) => snapshot.context.record.moves.length);
  const all = useLogState(({ snapshot }) => snapshot.context.present?.record.moves.length);
  const branch = useTimeControls(({ context }) => context.branches.at(-1)?.record.moves.length);
  const slider = useRef<HTMLInputElement>(null);

  // Either button disables itself, and the focus would be lost with it.
  function leavePast(type: 'return' | 'playOn'): void {
    timeControls.send({ type });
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
          timeControls.send({ type: 'seek', moves: count });
        }}
      />
      <Button
        disabled={all === undefined && branch === undefined}
        onClick={() => {
          leavePast('return');
        }}
      >
        {all === undefined && branch !== undefined
          ? `Return to move ${formatNumber(branch)}`
          : 'Return'}
      </Button>
      <Button
        disabled={all === undefined}
        onClick={() => {
          leavePast('playOn');
        }}
      >
        Play on from here
      </Button>
    </div>
  );
}
