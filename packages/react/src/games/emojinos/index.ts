'use client';

export { EmojinosBoard, type EmojinosBoardProps } from './board.tsx';
export { Emojinos, type EmojinosProps } from './game.tsx';
