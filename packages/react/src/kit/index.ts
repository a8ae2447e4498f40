'use client';

export { defineGame, type BoardView } from './define-game.tsx';
