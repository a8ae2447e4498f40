import { useId, type ReactElement, type ReactNode } from 'react';
import { games, type GameEntry } from '../game-list.ts';
import { phrase, t } from '../translate.ts';
import { Options } from '../ui/options.tsx';
import { CALLBACKS, type EmbedOptions } from './options.ts';

const COLOURS: [value: string, name: string][] = [
  ['', phrase('Default')],
  ['#2f6fd0', phrase('Blue')],
  ['#23854a', phrase('Green')],
  ['#9150d0', phrase('Violet')],
];

const LANGUAGES: [value: string, name: string][] = [
  ['en', 'English'],
  ['de', 'Deutsch'],
  ['es', 'Español'],
  ['ja', '日本語'],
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
        name={t('Game')}
        options={games.map(({ id, name }) => [id, t(name)])}
        value={options.game}
        onChange={(id) => {
          // One game's config means nothing to another.
          onChange({ game: id, config: '' });
        }}
      />
      <Options name={t('Language')} options={LANGUAGES} {...field('language')} />
      <TextField name={t('Seed')} placeholder={t('Random')} {...field('seed')} />
      <TextField
        name={t('Config')}
        placeholder={t('JSON, like {sample}', { sample: JSON.stringify(game.sampleConfig) })}
        error={error}
        {...field('config')}
      />
      <div>
        <Group name={t('Look')} isOpen>
          <Options
            name={t('Theme')}
            options={[
              ['system', t('System')],
              ['light', t('Light')],
              ['dark', t('Dark')],
            ]}
            {...field('theme')}
          />
          <ColourField name={t('Colour')} {...field('colour')} />
          <Options
            name={t('Font')}
            options={[
              ['', t('Default')],
              ['Georgia, serif', t('Serif')],
              ['ui-monospace, monospace', t('Mono')],
            ]}
            {...field('font')}
          />
          <Options
            name={t('Corners')}
            options={[
              ['0px', t('Square')],
              ['', t('Soft')],
              ['24px', t('Round')],
            ]}
            {...field('radius')}
          />
          <Slider name={t('Width')} min={240} max={800} {...field('width')} />
          <Slider name={t('Height')} min={360} max={800} {...field('height')} />
        </Group>
        <Group name={t('Controls')}>
          <div className="hub-switches">
            <Switch name={t('Undo')} {...field('undo')} />
            <Switch name={t('New game')} {...field('newGame')} />
            <Switch name={t('Hint')} {...field('hint')} />
            <Switch name={t('Modes')} {...field('modes')} />
            <Switch name={t('Watch')} {...field('watch')} />
            <Switch name={t('Paused')} {...field('isPaused')} />
            {options.hint && <Switch name={t('Review')} {...field('review')} />}
          </div>
        </Group>
        <Group name={t('Saves and callbacks')}>
          <Options
            name={t('Where it saves')}
            options={[
              ['nowhere', t('Nowhere')],
              ['browser', t('Browser')],
              ['server', t('Your server')],
            ]}
            {...field('saves')}
          />
          <div className="hub-switches" translate="no">
            {CALLBACKS.map((name) => (
              <Switch key={name} name={name} {...field(name)} />
            ))}
          </div>
          <Switch name={t('Your text on the end screen')} {...field('hasEndText')} />
        </Group>
        <Group name={t('Sound')}>
          <div className="hub-switches">
            <Switch name={t('Music')} {...field('hasMusic')} />
            <Switch name={t('Vibration')} {...field('vibrates')} />
            <Switch name={t('Sound effects')} {...field('hasEffects')} />
          </div>
        </Group>
      </div>
    </div>
  );
}

/** One is open at a time, so that the form stays beside the game. */
function Group(props: { name: string; isOpen?: boolean; children: ReactNode }): ReactElement {
  return (
    <details name="embed" open={props.isOpen}>
      <summary>{props.name}</summary>
      <div>{props.children}</div>
    </details>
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

function ColourField({ name, value, onChange }: FieldProps<string>): ReactElement {
  const isOwn = COLOURS.every(([colour]) => colour !== value);
  return (
    <div className="hub-embed-colour">
      <Options
        {...{ name, value, onChange }}
        options={COLOURS.map(([colour, label]) => [
          colour,
          t(label),
          <i key={label} style={{ background: colour || 'var(--gh-ink)' }} />,
        ])}
      />
      <label data-chosen={isOwn || undefined}>
        <input
          type="color"
          aria-label={t('Your own colour')}
          value={value || '#b03519'}
          onChange={({ target }) => {
            onChange(target.value);
          }}
        />
        <i style={isOwn ? { background: value } : undefined} />
      </label>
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
