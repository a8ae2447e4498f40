import type { ReactElement, Ref } from 'react';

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
