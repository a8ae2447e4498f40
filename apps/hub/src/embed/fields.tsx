import { useId, type ReactElement } from 'react';

interface FieldProps<Value> {
  name: string;
  value: Value;
  onChange: (value: Value) => void;
}

export function TextField(
  props: FieldProps<string> & { placeholder: string; fault?: string },
): ReactElement {
  const { name, value, placeholder, fault, onChange } = props;
  const id = useId();
  return (
    <div className="hub-field">
      <label htmlFor={id}>{name}</label>
      <input
        id={id}
        className="gh-field"
        autoCapitalize="off"
        spellCheck={false}
        placeholder={placeholder}
        aria-invalid={fault !== undefined}
        aria-describedby={`${id}-fault`}
        value={value}
        onChange={({ target }) => {
          onChange(target.value);
        }}
      />
      <p id={`${id}-fault`} aria-live="polite">
        {fault}
      </p>
    </div>
  );
}

export function Length({
  name,
  value,
  least,
  most,
  onChange,
}: FieldProps<number> & { least: number; most: number }): ReactElement {
  return (
    <label className="gh-slider">
      <span>{name}</span>
      <input
        type="range"
        min={least}
        max={most}
        step={10}
        value={value}
        style={{ backgroundSize: `${(100 * (value - least)) / (most - least)}% 4px, 100% 4px` }}
        onChange={({ target }) => {
          onChange(target.valueAsNumber);
        }}
      />
      <b aria-hidden="true">{value}</b>
    </label>
  );
}

export function Switch({ name, value, onChange }: FieldProps<boolean>): ReactElement {
  return (
    <label className="hub-switch">
      <input
        type="checkbox"
        checked={value}
        onChange={({ target }) => {
          onChange(target.checked);
        }}
      />
      {name}
    </label>
  );
}
