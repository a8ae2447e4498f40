'use client';

export { EmojinosBoard, type EmojinosBoardProps } from './desk/provider.tsx';
export { Emojinos, type EmojinosProps } from './game.tsx';
