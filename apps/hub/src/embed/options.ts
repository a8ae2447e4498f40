// What a visitor can set on the Embed page, and the props that it comes to.
import type { GameControls, GameProps } from '@games/react';
import { games } from '../game-list.ts';
import { t } from '../translate.ts';

export const CALLBACKS = ['onMove', 'onGameOver', 'onChange', 'onEvent'] as const;
export type Callback = (typeof CALLBACKS)[number];

/** As they typed it. */
export interface EmbedOptions extends Required<GameControls>, Record<Callback, boolean> {
  game: string;
  seed: string;
  config: string;
  language: string;
  theme: 'system' | 'light' | 'dark';
  /** As `#rrggbb`, or empty for the game's own. */
  colour: string;
  /** CSS values, or empty too. */
  font: string;
  radius: string;
  /** In pixels. */
  width: number;
  height: number;
  isPaused: boolean;
  saves: 'nowhere' | 'browser' | 'server';
  /** The app adds a line to the end screen. */
  hasEndText: boolean;
  hasMusic: boolean;
  hasEffects: boolean;
  vibrates: boolean;
}

export const DEFAULT_OPTIONS: EmbedOptions = {
  game: games[0].id,
  seed: '',
  config: '',
  language: 'en',
  theme: 'system',
  colour: '',
  font: '',
  radius: '',
  width: 380,
  height: 600,
  undo: true,
  hint: true,
  watch: true,
  review: true,
  newGame: true,
  modes: true,
  isPaused: false,
  saves: 'nowhere',
  onMove: true,
  onGameOver: true,
  onChange: false,
  onEvent: false,
  hasEndText: false,
  hasMusic: false,
  hasEffects: true,
  vibrates: true,
};

/** The props that can be written as data. */
export interface EmbedProps {
  seed?: string;
  config?: object;
  controls?: GameControls;
  theme?: 'light' | 'dark';
  paused?: true;
  storageKey?: string;
  music?: true;
  soundEffects?: false;
  vibration?: false;
  style: NonNullable<GameProps['style']>;
}

/** The properties that bring a brand's colour to each game's board, and how much white is in each. */
const BOARD_COLOURS: Partial<Record<string, Record<string, number>>> = {
  2048: { '--gh-2048-low': 0.85, '--gh-2048-high': 0 },
  dig: { '--gh-dig-sky': 0.8, '--gh-dig-grass': 0 },
  'bubble-jam': { '--gh-jam-table': 0.8, '--gh-jam-teapot': 0 },
  emojinos: { '--gh-emo-wood': 0 },
};

/** Mixes `#rrggbb` with a share of white, or of black if it is negative. */
const tint = (colour: string, share: number): string =>
  colour.replace(/\w\w/g, (hex) => {
    const mixed = parseInt(hex, 16) * (1 - Math.abs(share)) + 255 * Math.max(share, 0);
    return Math.round(mixed).toString(16).padStart(2, '0');
  });

/** Text gets a darker or a lighter shade, so that it can be read whatever the colour. */
function coloursOf({ game, colour }: EmbedOptions): Record<string, string> {
  const board = Object.entries(BOARD_COLOURS[game] ?? {});
  return {
    '--gh-ink': `light-dark(${tint(colour, -0.55)}, ${tint(colour, 0.75)})`,
    '--gh-accent': `light-dark(${tint(colour, -0.25)}, ${tint(colour, 0.5)})`,
    ...Object.fromEntries(board.map(([name, share]) => [name, tint(colour, share)])),
  };
}

/** The props that differ from the defaults. A config that is not JSON is left out, with its error. */
export function propsOf(options: EmbedOptions): { props: EmbedProps; error?: string } {
  const { seed, theme, font, radius, width, height } = options;
  const { undo, hint, watch, review, newGame, modes } = options;
  const { config, error } = readConfig(options.config);
  const off = Object.entries({ undo, hint, watch, review, newGame, modes }).filter(
    ([, isOn]) => !isOn,
  );
  const style = {
    maxWidth: width,
    height,
    ...(options.colour && coloursOf(options)),
    ...(font && { '--gh-font': font }),
    ...(radius && { '--gh-radius': radius, '--gh-radius-l': radius }),
  };
  const props = {
    ...(seed && { seed }),
    ...(config !== undefined && { config }),
    ...(off.length > 0 && { controls: Object.fromEntries(off) }),
    ...(theme !== 'system' && { theme }),
    ...(options.isPaused && { paused: true as const }),
    ...(options.saves !== 'nowhere' && { storageKey: 'my-app' }),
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
      error: `${t('That is not JSON, whose names need "quotes" too.')} ${(cause as Error).message}`,
    };
  }
}
