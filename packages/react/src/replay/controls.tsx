import type { GameRecord } from '@games/core';
import type { GameActor } from '@games/core/kit';
import { useSelector } from '@xstate/react';
import { useMemo, useRef, type KeyboardEvent, type ReactElement, type ReactNode } from 'react';
import { useLayoutEffect } from '../hooks.ts';
import { formatFixed } from '../i18n/formats.ts';
import {
  formatNumber,
  TranslateContext,
  translator,
  useTranslate,
  type Labels,
  type Locale,
  type Translate,
} from '../i18n/translate.ts';
import { requireSession, type Session } from '../runtime/session.ts';
import { useSessionChild } from '../runtime/use-session-child.ts';
import { Button } from '../ui/button.tsx';
import type { Appearance } from '../ui/context.ts';
import { Slider, SpeedPicker } from '../ui/fields.tsx';
import { replayMachine, wholeRecord } from './machine.ts';

/** The scrubber of a clocked game moves by tenths of a second, so it is not rendered every tick. */
const TICKS_A_NOTCH = 6;

export interface ReplayControlsProps extends Appearance {
  /** Gives the play button the focus when it mounts. */
  autoFocus?: boolean;
  /** From the `onActor` of a `readOnly` game. */
  actor: GameActor;
  /** The language, and single phrases in place of its own, as a game takes them. */
  locale?: Locale;
  labels?: Labels;
  /** The app's own buttons. */
  children?: ReactNode;
}

/** Plays a game's record from its start, with buttons to pause, step, scrub and change the speed. */
export function ReplayControls(props: ReplayControlsProps): ReactElement {
  const { actor, theme, contrast, autoFocus, locale, labels, children } = props;
  const t = useMemo(() => translator(labels, locale), [labels, locale]);
  const session = requireSession(actor);
  const replay = useSessionChild(session, replayMachine);
  const isPlaying = useSelector(replay, (snapshot) => snapshot?.hasTag('playing') ?? true);
  const speed = useSelector(replay, (snapshot) => snapshot?.context.speed ?? 1);

  useLayoutEffect(() => {
    replay?.send({ type: 'seek', to: 0 });
    replay?.send({ type: 'play' });
  }, [replay]);

  // React's `autoFocus` would scroll the board out of a low window.
  const transport = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const play = transport.current?.querySelector<HTMLElement>('.gh-primary');
    if (autoFocus) play?.focus({ preventScroll: true });
  }, [autoFocus]);

  function stepByKey(event: KeyboardEvent): void {
    const by = { ArrowLeft: -1 as const, ArrowRight: 1 as const }[event.key];
    if (!by || event.altKey || event.metaKey) return;
    event.preventDefault();
    replay?.send({ type: 'step', by });
  }

  return (
    <TranslateContext.Provider value={t}>
      <div className="gh gh-replay" lang={locale?.lang} data-theme={theme} data-contrast={contrast}>
        <div className="gh-replay-parts" role="group" aria-label={t('Replay')}>
          <Scrubber session={session} onSeek={(to) => replay?.send({ type: 'seek', to })} />
          <div ref={transport} className="gh-transport" onKeyDown={stepByKey}>
            <Button
              icon="step"
              aria-label={t('Step back')}
              title={`${t('Step back')} (←)`}
              onClick={() => replay?.send({ type: 'step', by: -1 })}
            />
            <Button
              primary
              icon={isPlaying ? 'pause' : 'play'}
              aria-label={isPlaying ? t('Pause') : t('Play @replay')}
              onClick={() => replay?.send({ type: isPlaying ? 'pause' : 'play' })}
            />
            <Button
              icon="step"
              aria-label={t('Step forward')}
              title={`${t('Step forward')} (→)`}
              onClick={() => replay?.send({ type: 'step', by: 1 })}
            />
          </div>
          <SpeedPicker
            speed={speed}
            onChange={(chosen) => replay?.send({ type: 'speed', speed: chosen })}
          />
          {children && <div className="gh-replay-more">{children}</div>}
        </div>
      </div>
    </TranslateContext.Provider>
  );
}

function Scrubber(props: { session: Session; onSeek: (to: number) => void }): ReactElement {
  const { session, onSeek } = props;
  const t = useTranslate();
  const isClocked = session.rules.tick !== undefined;
  const notch = isClocked ? TICKS_A_NOTCH : 1;
  const lengthOf = ({ ticks, moves }: GameRecord): number => (isClocked ? ticks : moves.length);
  const end = lengthOf(wholeRecord(session));
  const most = Math.ceil(end / notch);
  const value = useSelector(session.actor, ({ context }) =>
    Math.ceil(lengthOf(context.record) / notch),
  );
  const format = isClocked ? formatTenths : formatNumber;

  return (
    <Slider
      name={isClocked ? t('Time') : t('Move')}
      reading={`${format(t, value)} / ${format(t, most)}`}
      value={value}
      most={most}
      onChange={(chosen) => {
        onSeek(Math.min(chosen * notch, end));
      }}
    />
  );
}

function formatTenths(t: Translate, tenths: number): string {
  const seconds = formatFixed(t, (tenths % 600) / 10, 1).padStart(4, '0');
  return `${Math.floor(tenths / 600)}:${seconds}`;
}
