'use client';

export { Emojinos } from './game.tsx';
