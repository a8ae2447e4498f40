'use client';

export { EmojinosBoard, type EmojinosBoardProps } from './bare-board.tsx';
export { Emojinos, type EmojinosProps } from './game.tsx';
