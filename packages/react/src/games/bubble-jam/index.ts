'use client';

export { BubbleJamBoard, type BubbleJamBoardProps } from './board.tsx';
export { BubbleJam, type BubbleJamProps } from './game.tsx';
