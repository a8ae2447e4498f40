'use client';

export type { GameOptions } from './shared/game/session.ts';
export { useGame, type Game } from './shared/game/use-game.ts';
export type { GameProps } from './shared/frame/props.ts';
