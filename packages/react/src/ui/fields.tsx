import type { InputHTMLAttributes, ReactElement, ReactNode, Ref } from 'react';
import { useTranslate } from '../i18n/translate.ts';
import { Button } from './button.tsx';

interface ChoiceButtonProps {
  isChosen: boolean;
  onChoose: () => void;
  /** A picture, and then its name. */
  children: ReactNode;
}

/** One of the cards that a dialog offers. */
export function ChoiceButton({ isChosen, onChoose, children }: ChoiceButtonProps): ReactElement {
  return (
    <button type="button" className="gh-choice" aria-pressed={isChosen} onClick={onChoose}>
      {children}
    </button>
  );
}

/** A line of text. It names a form that is not there, so that Enter submits none of the app's. */
export function Field(props: InputHTMLAttributes<HTMLInputElement>): ReactElement {
  return <input className="gh-field" form="gh-none" {...props} />;
}

interface SliderProps {
  name: string;
  /** The value in words. */
  reading: string;
  value: number;
  most: number;
  onChange: (value: number) => void;
  inputRef?: Ref<HTMLInputElement>;
}

/** Chooses a whole number from 0 to `most`. */
export function Slider({
  name,
  reading,
  value,
  most,
  onChange,
  inputRef,
}: SliderProps): ReactElement {
  return (
    <div className="gh-slider">
      <span aria-hidden="true">{name}</span>
      <input
        ref={inputRef}
        type="range"
        aria-label={name}
        aria-valuetext={reading}
        max={most}
        value={value}
        style={{ backgroundSize: `${most > 0 ? (100 * value) / most : 0}% 4px, 100% 4px` }}
        onChange={({ target }) => {
          onChange(target.valueAsNumber);
        }}
      />
      <b aria-hidden="true">{reading}</b>
    </div>
  );
}

const SLOWEST = 0.25;
const FASTEST = 16;

interface SpeedPickerProps {
  speed: number;
  onChange: (speed: number) => void;
}

/** Halves and doubles a speed. At either end a button stays enabled, so that it keeps the focus. */
export function SpeedPicker({ speed, onChange }: SpeedPickerProps): ReactElement {
  const t = useTranslate();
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
