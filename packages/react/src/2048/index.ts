'use client';

export { Game2048 } from './game.tsx';
