import type { ReactElement } from 'react';
import type { GameEntry } from '../games/entry.ts';
import { games } from '../games/list.ts';
import { Options } from '../parts/options.tsx';
import type { Choices } from './choices.ts';
import { Length, Switch, TextField } from './fields.tsx';

const ACCENTS: [value: string, name: string][] = [
  ['', 'Ink'],
  ['light-dark(#1d5fb8, #8cbcff)', 'Blue'],
  ['light-dark(#17652f, #8fdca4)', 'Green'],
  ['light-dark(#7a35b5, #d3a6ff)', 'Violet'],
];

interface FormProps {
  game: GameEntry;
  choices: Choices;
  /** What is wrong with the config's text. */
  fault: string | undefined;
  onChange: (change: Partial<Choices>) => void;
}

export function Form({ game, choices, fault, onChange }: FormProps): ReactElement {
  const field = <Key extends keyof Choices>(key: Key) => ({
    value: choices[key],
    onChange(value: Choices[Key]) {
      onChange({ [key]: value });
    },
  });

  return (
    <div className="hub-embed-form">
      <Options
        name="Game"
        options={games.map(({ id, name }) => [id, name])}
        value={choices.game}
        onChange={(id) => {
          // One game's config means nothing to another.
          onChange({ game: id, config: '' });
        }}
      />
      <TextField name="Seed" placeholder="Random" {...field('seed')} />
      <TextField
        name="Config"
        placeholder={`JSON, like ${JSON.stringify(game.sampleConfig)}`}
        fault={fault}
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
      <Length name="Width" least={240} most={800} {...field('width')} />
      <Length name="Height" least={360} most={800} {...field('height')} />
      <div>
        <Switch name="Paused" {...field('isPaused')} />
        <Switch name="Saves in the browser" {...field('isSaved')} />
      </div>
    </div>
  );
}
