import type { ReactElement, ReactNode } from 'react';

interface CanvasProps {
  label: string;
  background: string;
  children: ReactNode;
}

/** What a game's picture is drawn on: 480 by 330, cropped to fill its card. */
export function Canvas({ label, background, children }: CanvasProps): ReactElement {
  return (
    <svg viewBox="0 0 480 330" preserveAspectRatio="xMidYMid slice" role="img" aria-label={label}>
      <rect width={480} height={330} fill={background} />
      {children}
    </svg>
  );
}
