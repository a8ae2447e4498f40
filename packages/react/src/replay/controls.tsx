import type { GameActor } from '@games/core/kit';
import { useSelector } from '@xstate/react';
import { useMemo, type KeyboardEvent, type ReactElement, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { Button } from '../shared/frame/button.tsx';
import { Slider } from '../shared/frame/slider.tsx';
import type { BoardProps } from '../shared/host/props.ts';
import { SpeedPicker } from '../shared/playback/speed-picker.tsx';
import { useLayoutEffect } from '../shared/use-layout-effect.ts';
import { english, formatNumber } from '../shared/words/translate.ts';
import { Projector } from './projector.ts';

/** The scrubber of a clocked game moves by tenths of a second, so it is not rendered every tick. */
const TICKS_A_NOTCH = 6;

export interface ReplayControlsProps extends Pick<BoardProps, 'theme' | 'contrast' | 'autoFocus'> {
  /** From the `onActor` of a `readOnly` game. */
  actor: GameActor;
  /** The app's own buttons. */
  children?: ReactNode;
}

/** Plays a game's record from its start, with buttons to pause, step, scrub and change the speed. */
export function ReplayControls(props: ReplayControlsProps): ReactElement {
  const { actor, theme, contrast, autoFocus, children } = props;
  const projector = useMemo(() => new Projector(actor), [actor]);
  useLayoutEffect(() => projector.attach(), [projector]);
  const { isPlaying, speed } = useStore(projector.controls);

  function stepByKey(event: KeyboardEvent): void {
    const way = { ArrowLeft: -1 as const, ArrowRight: 1 as const }[event.key];
    if (!way || event.altKey || event.metaKey) return;
    event.preventDefault();
    projector.step(way);
  }

  return (
    <div className="gh gh-replay" data-theme={theme} data-contrast={contrast}>
      <div className="gh-replay-parts" role="group" aria-label="Replay">
        <Scrubber projector={projector} />
        <div className="gh-transport" onKeyDown={stepByKey}>
          <Button
            icon="step"
            aria-label="Step back"
            title="Step back (←)"
            onClick={projector.step.bind(projector, -1)}
          />
          <Button
            primary
            autoFocus={autoFocus}
            icon={isPlaying ? 'pause' : 'play'}
            aria-label={isPlaying ? 'Pause' : 'Play'}
            onClick={() => {
              if (isPlaying) projector.pause();
              else projector.play();
            }}
          />
          <Button
            icon="step"
            aria-label="Step forward"
            title="Step forward (→)"
            onClick={projector.step.bind(projector, 1)}
          />
        </div>
        <SpeedPicker speed={speed} onChange={projector.setSpeed.bind(projector)} />
        {children && <div className="gh-replay-more">{children}</div>}
      </div>
    </div>
  );
}

function Scrubber({ projector }: { projector: Projector }): ReactElement {
  const isClocked = projector.rules.tick !== undefined;
  const notch = isClocked ? TICKS_A_NOTCH : 1;
  const end = projector.placeOf(projector.record);
  const most = Math.ceil(end / notch);
  const value = useSelector(projector.actor, ({ context }) =>
    Math.ceil(projector.placeOf(context.record) / notch),
  );
  const format = isClocked ? formatTenths : formatNumber.bind(null, english);

  return (
    <Slider
      name={isClocked ? 'Time' : 'Move'}
      reading={`${format(value)} / ${format(most)}`}
      value={value}
      most={most}
      onChange={(chosen) => {
        projector.goTo(Math.min(chosen * notch, end));
      }}
    />
  );
}

function formatTenths(tenths: number): string {
  const seconds = ((tenths % 600) / 10).toFixed(1).padStart(4, '0');
  return `${Math.floor(tenths / 600)}:${seconds}`;
}
