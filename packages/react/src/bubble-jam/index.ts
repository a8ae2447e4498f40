'use client';

export { BubbleJam } from './game.tsx';
