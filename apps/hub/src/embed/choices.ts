import type { GameProps } from '@games/react';
import { games } from '../games/list.ts';

/** What the visitor has set on the Embed page, as they typed it. */
export interface Choices {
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
}

export const FIRST_CHOICES: Choices = {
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
};

export interface EmbedProps {
  seed?: string;
  config?: object;
  theme?: 'light' | 'dark';
  paused?: true;
  storageKey?: string;
  style: GameProps['style'];
}

/** The props that differ from the defaults. A config that is not JSON is left out, with its fault. */
export function propsOf(choices: Choices): { props: EmbedProps; fault?: string } {
  const { seed, theme, accent, font, radius, width, height, isPaused, isSaved } = choices;
  const { config, fault } = readConfig(choices.config);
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
    style,
  };
  return { props, fault };
}

/** Whether it suits the game is for the game to say. */
function readConfig(text: string): { config?: object; fault?: string } {
  try {
    return text.trim() === '' ? {} : { config: JSON.parse(text.trim()) as object };
  } catch (error) {
    return {
      fault: `That is not JSON, whose names need "quotes" too. ${(error as Error).message}`,
    };
  }
}
