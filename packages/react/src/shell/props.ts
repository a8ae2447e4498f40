import type { GameEffect, GameRecord } from '@games/core';
import { mismatch, quote, type GameActor } from '@games/core/kit';
import type { ComponentType, CSSProperties, ReactNode } from 'react';
import type { Labels, Locale } from '../i18n/translate.ts';
import type { ReviewOptions } from '../review/definition.ts';
import type { Expert } from '../runtime/expert.ts';
import type { GameOptions, GameResult } from '../runtime/options.ts';
import type { Appearance } from '../ui/context.ts';
import type { GameControls } from '../ui/controls.ts';

/** The props that every game and every bare board takes. */
export interface BoardProps extends Appearance {
  /** `reduced` leaves out every animation. Follows the system if left out. */
  motion?: 'full' | 'reduced' | 'system';
  /** Stops the game, and takes no input until it is false again. */
  paused?: boolean;
  /** Shows the game, with no buttons, and takes no input. The app or a replay makes the moves. */
  readOnly?: boolean;
  /** For a game against others in real time: it has no `Pause` and no bests, and resumes by itself. */
  live?: boolean;
  /** Takes features from the player: `{ undo: false, hint: false }`, say. */
  controls?: GameControls;
  /** Keeps the game silent, and a phone still. */
  muted?: boolean;
  /** Plays the game's music during play, unless it is `muted`. Default: false. */
  music?: boolean;
  /** Set to false for no sound effects, whatever the music and vibration do. */
  soundEffects?: boolean;
  /** Set to false to keep a phone still. */
  vibration?: boolean;
  /** Gives the board the focus when it mounts. */
  autoFocus?: boolean;
  /** For a page that is the game's alone: takes keys wherever the focus is, but for text fields. */
  pageKeys?: boolean;
  /** For such a page too: a game that is played by swipes takes a finger's anywhere on it. */
  pageSwipes?: boolean;
  /** The language, such as the default export of `@games/react/locales/de`. Default: English. */
  locale?: Locale;
  /** Translations, by the English phrase. They take the place of the locale's. */
  labels?: Labels;
  className?: string;
  /** It may also set the `--gh-*` properties. */
  style?: CSSProperties & Partial<Record<`--${string}`, string>>;
}

interface EndProps {
  session: { actor: GameActor };
  controller: unknown;
  children: ReactNode;
}

/** The props that every game takes. */
export interface GameProps<Config = unknown, Move = unknown, Effect = GameEffect>
  extends GameOptions<Config, Move, Effect>, BoardProps {
  /** Opens the player's own game of this mode, unless `seed`, `config` or `record` is given. */
  mode?: string;
  /** With a `mode` that has levels. A locked one opens the furthest that is not. */
  level?: number;
  /** Called when another mode or level is in play. A game that other props gave has neither. */
  onModeChange?: (inPlay: { mode?: string; level?: number }) => void;
  /** Called when `New game`, or undoing it, brings a game with another seed. */
  onSeedChange?: (seed: string) => void;
  /** Called with the running actor, which `Inspector` takes, and again if another replaces it. */
  onActor?: (actor: GameActor) => void;
  /** Shown on the end screen, above its buttons: a way to post the score, say. */
  atEnd?: ReactNode;
  /** The same, from the result, whether the game has just ended or was opened at its end. */
  renderEnd?: (result: GameResult<Move, Config>) => ReactNode;
  /** Is shown in place of the end screen, which it gets as its children. */
  End?: ComponentType<EndProps>;
  /** Opens the review, and hears of its result. `controls` switches it off. */
  review?: ReviewOptions;
  /** A stronger bot for `Hint`, `Watch` and `Review`. It is fetched at their first use. */
  expert?: Expert;
  /** What the switch of modes calls the game that `seed`, `config` or `record` gives. */
  modeName?: string;
  /** Shown before the game's name: a link back, say. */
  beforeTitle?: ReactNode;
  /** Buttons and links, shown at the end of the menu. It closes when one is pressed. */
  inMenu?: ReactNode;
  /** Shown under the scores, and mounted only on a screen with room for it. */
  besideBoard?: ReactNode;
  /** Whether a newcomer's tutorial begins by itself. By default it does with a `storageKey`. */
  tutorial?: boolean;
  /** Returns the address of a page that opens this config. Without it, none can be shared. */
  linkTo?: (config: unknown) => Promise<string>;
  /** Returns the address of a page that replays this record, such as a puzzle's solution. */
  linkToReplay?: (record: GameRecord) => Promise<string>;
}

const CHOICES = {
  theme: ['light', 'dark'],
  motion: ['full', 'reduced'],
  contrast: ['normal', 'high'],
};
const TYPES = {
  string: ['storageKey', 'saveAs', 'modeName', 'className'],
  boolean: [
    'paused',
    'readOnly',
    'live',
    'muted',
    'music',
    'soundEffects',
    'vibration',
    'autoFocus',
    'pageKeys',
    'pageSwipes',
    'tutorial',
  ],
  function: [
    'onMove',
    'onGameOver',
    'onChange',
    'onEvent',
    'onError',
    'onNewGame',
    'renderEnd',
    'onSeedChange',
    'onModeChange',
    'onActor',
    'linkTo',
    'linkToReplay',
    'renderTile',
  ],
  object: ['labels', 'style', 'review', 'expert'],
};

interface CheckedProps {
  labels?: object;
  locale?: unknown;
  inspect?: unknown;
}

function isLocale(value: unknown): boolean {
  try {
    const { lang, labels } = value as Locale;
    return new Intl.Locale(lang).language !== '' && Object(labels) === labels;
  } catch {
    return false;
  }
}

/** Returns what is wrong with the props, if anything. The seed, config and record are left to the rules. */
export function checkProps(props: CheckedProps): string | undefined {
  const { labels = {}, locale, inspect = {} } = props;
  if (locale !== undefined && !isLocale(locale))
    return mismatch('locale', 'a locale, such as @games/react/locales/de', locale).message;
  if (Object(inspect) !== inspect) return mismatch('inspect', 'an observer', inspect).message;
  for (const [name, choices] of Object.entries(CHOICES)) {
    const value: unknown = Reflect.get(props, name) ?? 'system';
    if (value !== 'system' && !choices.includes(value as string)) {
      return mismatch(name, `${choices.join(', ')} or system`, value).message;
    }
  }
  for (const [type, names] of Object.entries(TYPES)) {
    for (const name of names) {
      const value: unknown = Reflect.get(props, name);
      const isWrong = typeof value !== type || Array.isArray(value);
      if (value !== undefined && isWrong) return mismatch(name, `of type ${type}`, value).message;
    }
  }
  const bad = Object.entries(labels).find(
    ([, label]) => !/string|function|undefined/.test(typeof label),
  );
  return bad && mismatch(`labels[${quote(bad[0])}]`, 'text or a function', bad[1]).message;
}
