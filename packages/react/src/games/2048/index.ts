'use client';

export { Board2048, type Board2048Props } from './board.tsx';
export { Game2048, type Game2048Props } from './game.tsx';
