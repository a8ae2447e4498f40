import type { ReactElement } from 'react';
import { Button } from '../frame/button.tsx';
import { useWords } from '../words/use-words.ts';

const SLOWEST = 0.25;
const FASTEST = 16;

interface SpeedPickerProps {
  speed: number;
  onChange: (speed: number) => void;
}

/** Halves and doubles a speed. At either end a button stays enabled, so that it keeps the focus. */
export function SpeedPicker({ speed, onChange }: SpeedPickerProps): ReactElement {
  const t = useWords();
  return (
    <div className="gh-speed" role="group" aria-label={t('Speed')}>
      <Button
        quiet
        icon="minus"
        aria-label={t('Slower')}
        aria-disabled={speed <= SLOWEST}
        onClick={() => {
          onChange(Math.max(speed / 2, SLOWEST));
        }}
      />
      <b aria-live="polite">{t('{speed}×', { speed })}</b>
      <Button
        quiet
        icon="plus"
        aria-label={t('Faster')}
        aria-disabled={speed >= FASTEST}
        onClick={() => {
          onChange(Math.min(speed * 2, FASTEST));
        }}
      />
    </div>
  );
}
