'use client';

export type { GameError } from './game-error.ts';
export type { ExactLabels } from './i18n/define-locale.ts';
export type { Labels, Locale } from './i18n/translator.ts';
export { pauseForDialog } from './runtime/session.ts';
export { useGame, type Game, type GameHandle } from './runtime/use-game.ts';
export type {
  GameOptions,
  GameResult,
  GameStorage,
  MoveResult,
  PlayEvent,
  RecordChange,
} from './runtime/options.ts';
export type { GameProps } from './shell/props.ts';
export type { GameControls } from './ui/controls.ts';
