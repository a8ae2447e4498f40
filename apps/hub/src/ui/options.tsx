import { useEffect, useId, useRef, type ReactElement } from 'react';

interface OptionsProps<Value> {
  name: string;
  value: Value;
  onChange: (value: Value) => void;
  options: [value: Value, name: string, content?: ReactElement][];
}

/** A radio group that looks like a row of tabs. */
export function Options<Value extends string>({
  name,
  value,
  options,
  onChange,
}: OptionsProps<Value>): ReactElement {
  const group = useId();
  const row = useRef<HTMLFieldSetElement>(null);
  // `scrollIntoView` would scroll the page too.
  useEffect(() => {
    const chosen = row.current?.querySelector('label:has(:checked)')?.getBoundingClientRect();
    if (!row.current || !chosen) return;
    const { x, y, width, height } = row.current.getBoundingClientRect();
    row.current.scrollLeft += chosen.x - x - (width - chosen.width) / 2;
    row.current.scrollTop += chosen.y - y - (height - chosen.height) / 2;
  }, [value]);

  return (
    <fieldset ref={row} className="hub-options" data-count={options.length}>
      <legend>{name}</legend>
      {options.map(([option, label, content]) => (
        <label key={option}>
          <input
            type="radio"
            name={group}
            aria-label={label}
            checked={option === value}
            onChange={() => {
              onChange(option);
            }}
          />
          {content ?? <span>{label}</span>}
        </label>
      ))}
    </fieldset>
  );
}
