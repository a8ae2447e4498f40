'use client';

export { BubbleJamBoard, type BubbleJamBoardProps } from './bare-board.tsx';
export { BubbleJam, type BubbleJamProps } from './game.tsx';
