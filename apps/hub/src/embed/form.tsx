import { useId, type ReactElement } from 'react';
import { games, type GameEntry } from '../game-list.ts';
import { Options } from '../ui/options.tsx';
import type { EmbedOptions } from './code.ts';

const ACCENTS: [value: string, name: string][] = [
  ['', 'Ink'],
  ['light-dark(#1d5fb8, #8cbcff)', 'Blue'],
  ['light-dark(#17652f, #8fdca4)', 'Green'],
  ['light-dark(#7a35b5, #d3a6ff)', 'Violet'],
];

interface FormProps {
  game: GameEntry;
  options: EmbedOptions;
  /** What is wrong with the config's text. */
  error: string | undefined;
  onChange: (change: Partial<EmbedOptions>) => void;
}

export function Form({ game, options, error, onChange }: FormProps): ReactElement {
  const field = <Key extends keyof EmbedOptions>(key: Key) => ({
    value: options[key],
    onChange(value: EmbedOptions[Key]) {
      onChange({ [key]: value });
    },
  });

  return (
    <div className="hub-embed-form">
      <Options
        name="Game"
        options={games.map(({ id, name }) => [id, name])}
        value={options.game}
        onChange={(id) => {
          // One game's config means nothing to another.
          onChange({ game: id, config: '' });
        }}
      />
      <TextField name="Seed" placeholder="Random" {...field('seed')} />
      <TextField
        name="Config"
        placeholder={`JSON, like ${JSON.stringify(game.sampleConfig)}`}
        error={error}
        {...field('config')}
      />
      <Options
        name="Theme"
        options={[
          ['system', 'System'],
          ['light', 'Light'],
          ['dark', 'Dark'],
        ]}
        {...field('theme')}
      />
      <Options
        name="Colour"
        options={ACCENTS.map(([value, name]) => [
          value,
          name,
          <i key={name} style={{ background: value || 'var(--gh-ink)' }} />,
        ])}
        {...field('accent')}
      />
      <Options
        name="Font"
        options={[
          ['', 'Default'],
          ['Georgia, serif', 'Serif'],
          ['ui-monospace, monospace', 'Mono'],
        ]}
        {...field('font')}
      />
      <Options
        name="Corners"
        options={[
          ['0px', 'Square'],
          ['', 'Soft'],
          ['24px', 'Round'],
        ]}
        {...field('radius')}
      />
      <Slider name="Width" min={240} max={800} {...field('width')} />
      <Slider name="Height" min={360} max={800} {...field('height')} />
      <div>
        <Switch name="Paused" {...field('isPaused')} />
        <Switch name="Saves in the browser" {...field('isSaved')} />
        <Switch name="Music" {...field('hasMusic')} />
        <Switch name="Sound effects" {...field('hasEffects')} />
        <Switch name="Vibration" {...field('vibrates')} />
      </div>
    </div>
  );
}

interface FieldProps<Value> {
  name: string;
  value: Value;
  onChange: (value: Value) => void;
}

function TextField(
  props: FieldProps<string> & { placeholder: string; error?: string },
): ReactElement {
  const { name, value, placeholder, error, onChange } = props;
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
        aria-invalid={error !== undefined}
        aria-describedby={`${id}-error`}
        value={value}
        onChange={({ target }) => {
          onChange(target.value);
        }}
      />
      <p id={`${id}-error`} aria-live="polite">
        {error}
      </p>
    </div>
  );
}

function Slider({
  name,
  value,
  min,
  max,
  onChange,
}: FieldProps<number> & { min: number; max: number }): ReactElement {
  return (
    <label className="gh-slider">
      <span>{name}</span>
      <input
        type="range"
        min={min}
        max={max}
        step={10}
        value={value}
        style={{ backgroundSize: `${(100 * (value - min)) / (max - min)}% 4px, 100% 4px` }}
        onChange={({ target }) => {
          onChange(target.valueAsNumber);
        }}
      />
      <b aria-hidden="true">{value}</b>
    </label>
  );
}

function Switch({ name, value, onChange }: FieldProps<boolean>): ReactElement {
  return (
    <label className="hub-switch">
      <input
        type="checkbox"
        checked={value}
        onChange={({ target }) => {
          onChange(target.checked);
        }}
      />
      <span>{name}</span>
    </label>
  );
}
