'use client';

export { DigBoard, type DigBoardProps } from './board.tsx';
export type { DigSkin } from './custom-skin.ts';
export { Dig, type DigProps } from './game.tsx';
