import type { ReactElement } from 'react';

/** Strokes on a 24-unit square. */
export const GLYPHS = {
  back: 'm14.5 5.5-6.5 6.5 6.5 6.5',
  forward: 'm9.5 5.5 6.5 6.5-6.5 6.5',
  close: 'm6.5 6.5 11 11m0-11-11 11',
  tick: 'm5 12.5 4.5 4.5L19 7.5',
  play: 'M8 5.5v13l10.5-6.5z',
  share: 'M12 14.5V4M8 7.5 12 4l4 3.5M5.5 12v7.5h13V12',
  chart: 'M3.5 4.5h8v6h-8zm9 9h8v6h-8zm-5-3v6h5m-1-9h5v6',
  sliders: 'M4 7.5h9m4 0h3M15 5v5M4 16.5h3m4 0h9M9 14v5',
  flame:
    'M12 3c1 4 6 6 6 11.5a6 6 0 0 1-12 0C6 12 7 10.5 8.5 9c.5 1.5 1 2 2 2.5C10 8 10.5 5.5 12 3',
};

export function Glyph({ path }: { path: string }): ReactElement {
  return (
    <svg className="gh-icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}
