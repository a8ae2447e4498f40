'use client';

export { Dig } from './game.tsx';
