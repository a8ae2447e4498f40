'use client';

export type { GameHandle } from './shared/game/handle.ts';
export type { GameOptions } from './shared/game/options.ts';
export type { GameResult, MoveResult } from './shared/game/reports.ts';
export { useGame, type Game } from './shared/game/use-game.ts';
export type { GameProps } from './shared/host/props.ts';
export type { Labels } from './shared/words/translate.ts';
