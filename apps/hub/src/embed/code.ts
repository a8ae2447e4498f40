import type { GameProps } from '@games/react';
import { games, type GameEntry } from '../game-list.ts';

/** What the visitor has set on the Embed page, as they typed it. */
export interface EmbedOptions {
  game: string;
  seed: string;
  config: string;
  theme: 'system' | 'light' | 'dark';
  /** CSS values, or empty for the game's own. */
  accent: string;
  font: string;
  radius: string;
  /** In pixels. */
  width: number;
  height: number;
  isPaused: boolean;
  isSaved: boolean;
  hasMusic: boolean;
  hasEffects: boolean;
  vibrates: boolean;
}

export const DEFAULT_OPTIONS: EmbedOptions = {
  game: games[0].id,
  seed: '',
  config: '',
  theme: 'system',
  accent: '',
  font: '',
  radius: '',
  width: 380,
  height: 600,
  isPaused: false,
  isSaved: false,
  hasMusic: false,
  hasEffects: true,
  vibrates: true,
};

export interface EmbedProps {
  seed?: string;
  config?: object;
  theme?: 'light' | 'dark';
  paused?: true;
  storageKey?: string;
  music?: true;
  soundEffects?: false;
  vibration?: false;
  style: GameProps['style'];
}

/** The props that differ from the defaults. A config that is not JSON is left out, with its error. */
export function propsOf(options: EmbedOptions): { props: EmbedProps; error?: string } {
  const { seed, theme, accent, font, radius, width, height, isPaused, isSaved } = options;
  const { config, error } = readConfig(options.config);
  const style = {
    maxWidth: width,
    height,
    ...(accent && { '--gh-ink': accent, '--gh-accent': accent }),
    ...(font && { '--gh-font': font }),
    ...(radius && { '--gh-radius': radius, '--gh-radius-l': radius }),
  };
  const props = {
    ...(seed && { seed }),
    ...(config !== undefined && { config }),
    ...(theme !== 'system' && { theme }),
    ...(isPaused && { paused: true as const }),
    ...(isSaved && { storageKey: 'my-app' }),
    ...(options.hasMusic && { music: true as const }),
    ...(!options.hasEffects && { soundEffects: false as const }),
    ...(!options.vibrates && { vibration: false as const }),
    style,
  };
  return { props, error };
}

/** The game validates the config itself. */
function readConfig(text: string): { config?: object; error?: string } {
  try {
    return text.trim() === '' ? {} : { config: JSON.parse(text.trim()) as object };
  } catch (cause) {
    return {
      error: `That is not JSON, whose names need "quotes" too. ${(cause as Error).message}`,
    };
  }
}

/** A value as JavaScript. Nesting that is deeper than any config's is cut off. */
function literal(value: unknown, depth = 0): string {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  if (depth > 4) return '{}';
  if (Array.isArray(value)) return `[${value.map((item) => literal(item, depth + 1)).join(', ')}]`;
  const fields = Object.entries(value).map(
    ([key, item]) =>
      `${/^[a-z]\w*$/i.test(key) ? key : JSON.stringify(key)}: ${literal(item, depth + 1)}`,
  );
  return fields.length > 0 ? `{ ${fields.join(', ')} }` : '{}';
}

function attribute([name, value]: [string, unknown]): string {
  if (value === true) return name;
  // Between JSX's own quotes, there is no escape, and an ampersand begins an entity.
  if (typeof value === 'string' && /^[\w -]*$/.test(value)) return `${name}="${value}"`;
  return `${name}={${literal(value)}}`;
}

/** A module that shows the game with these props. */
export function codeFor({ component, module }: GameEntry, props: EmbedProps): string {
  return [
    `import { ${component} } from "${module}";`,
    'import "@games/react/styles.css";',
    '',
    'export function Game() {',
    '  return (',
    `    <${component}`,
    ...Object.entries(props).map((prop) => `      ${attribute(prop)}`),
    '      onGameOver={({ score }) => console.log(score)}',
    '    />',
    '  );',
    '}',
    '',
  ].join('\n');
}
