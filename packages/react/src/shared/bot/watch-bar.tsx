import { useEffect, useRef, useState, type ReactElement } from 'react';
import { Button } from '../frame/button.tsx';
import { useTable } from '../frame/table.ts';
import { useOverlayFocus } from '../frame/use-overlay-focus.ts';
import { isOnControl, isPlain } from '../input/keys.ts';
import { SpeedPicker } from '../playback/speed-picker.tsx';
import { useLatest } from '../use-latest.ts';
import { useWords } from '../words/use-words.ts';
import type { Adviser } from './adviser.ts';
import { autoplay, type Autoplay } from './autoplay.ts';

interface WatchBarProps {
  adviser: Adviser;
  onDone: () => void;
}

/** Stands in for the tools while the bot plays. Any key or touch outside it is the player's again. */
export function WatchBar({ adviser, onDone }: WatchBarProps): ReactElement {
  const t = useWords();
  const { session, root, pageKeys } = useTable();
  const [speed, setSpeed] = useState(1);
  const bar = useOverlayFocus();
  const playing = useRef<Autoplay>(undefined);
  const done = useLatest(onDone);

  useEffect(() => {
    const bot = autoplay(session, adviser, done.current);
    playing.current = bot;
    function takeOver(event: Event): void {
      if (!isTakeOver(event, bar.current)) return;
      bot.stop();
      done.current();
    }
    // Before the game's own listeners, so that the same key plays the player's move.
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    root?.addEventListener('pointerdown', takeOver, options);
    for (const type of ['keydown', 'focusin']) {
      (pageKeys ? document : root)?.addEventListener(type, takeOver, options);
    }
    return () => {
      listening.abort();
      bot.stop();
    };
  }, [session, adviser, root, pageKeys, bar, done]);

  useEffect(() => {
    playing.current?.setSpeed(speed);
  });

  return (
    <>
      <p className="gh-hint gh-tip">{t('The bot is playing. Make a move to take over.')}</p>
      <div ref={bar} className="gh-watch">
        <SpeedPicker speed={speed} onChange={setSpeed} />
        <Button onClick={onDone}>{t('Take over')}</Button>
      </div>
    </>
  );
}

function isTakeOver(event: Event, bar: Element | null): boolean {
  const target = event.target instanceof Element ? event.target : null;
  // A dialog has come over the game, and nothing can be watched behind it.
  if (event.type === 'focusin') return target?.closest('dialog[open]')?.contains(bar) === false;
  if (!(event instanceof KeyboardEvent)) return !bar?.contains(target);
  const isPress = (event.key === 'Enter' || event.key === ' ') && isOnControl(event);
  return isPlain(event) && !isPress && !['Tab', 'Shift'].includes(event.key);
}
