'use client';

export { inspectSession } from './actors/inspect-session.ts';
export { Inspector, type InspectorProps } from './inspector.tsx';
