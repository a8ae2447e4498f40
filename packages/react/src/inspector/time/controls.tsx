import type { ReactElement } from 'react';
import { Button } from '../../ui/button.tsx';
import { Slider } from '../../ui/fields.tsx';
import { useNews, useTime, useWorkbench } from '../workbench.ts';
import type { Unit } from './stepper.ts';

const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 4];

const STEPS: { unit: Unit; name: string; title: string }[] = [
  { unit: 'transition', name: 'Transition', title: 'On to the next change of state' },
  { unit: 'tick', name: 'Tick', title: 'On by a sixtieth of a second' },
  { unit: 'move', name: 'Move', title: 'On to the end of this move, or of the next' },
];

export function Controls(): ReactElement {
  const { director, journal, subject } = useWorkbench();
  const { isFrozen, speed } = useTime((time) => time);
  const isInThePast = useNews(({ snapshot }) => snapshot.context.present !== null);

  if (!subject.clock) {
    return (
      <p className="gh-inspector-note">
        This actor keeps real time, so it cannot be frozen. One from a game component or useGame
        can.
      </p>
    );
  }
  const isStill = isFrozen || isInThePast;
  return (
    <div className="gh-time-controls">
      <Button
        primary
        icon={isStill ? 'play' : 'pause'}
        disabled={isInThePast}
        onClick={() => {
          director.setFrozen(!isFrozen);
        }}
      >
        {isStill ? 'Run' : 'Freeze'}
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
              void director.step(unit).then(() => {
                journal.report();
              });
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
          director.setSpeed(SPEEDS[index] ?? 1);
        }}
      />
    </div>
  );
}
