'use client';

export type { Labels } from './i18n/translate.ts';
export { pauseForDialog } from './runtime/session.ts';
export { useGame, type Game, type GameHandle } from './runtime/use-game.ts';
export type { GameOptions, GameResult, MoveResult } from './runtime/use-session.ts';
export type { GameProps } from './shell/props.ts';
export type { GameControls } from './ui/controls.ts';
