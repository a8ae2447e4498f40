'use client';

export { ReplayControls, type ReplayControlsProps } from './controls.tsx';
