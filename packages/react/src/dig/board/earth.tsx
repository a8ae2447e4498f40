import { memo, type ReactElement } from 'react';
import { GROUNDS, Skyline, type GroundName } from '../art/grounds.tsx';

const SIGN_EVERY = 10;
const FIND_EVERY = 3;
/** The units of a find's path in one cell. */
const FIND_SIZE = 48;

interface EarthProps {
  ground: GroundName;
  rows: number;
  columns: number;
}

/** All that lies behind the tiles: the sky, the strata, the shaft's back wall and the finish. */
export const Earth = memo(function Earth({ ground, rows, columns }: EarthProps): ReactElement {
  const every = (step: number): number[] =>
    Array.from({ length: Math.floor((rows - 2) / step) }, (_, index) => (index + 1) * step);

  function findAt(row: number): string {
    // Steps of the golden ratio look random, and never bunch up.
    const away = 0.9 + ((row * 0.618) % 1) * 1.7;
    const x = row % 2 === 0 ? columns + away : -away;
    return `M${Math.round(x * FIND_SIZE)} ${(row - 1) * FIND_SIZE}${GROUNDS[ground].find}`;
  }

  return (
    <>
      <div className="gh-dig-earth">
        <Skyline ground={ground} />
      </div>
      <div className="gh-dig-finish" />
      <div className="gh-dig-shaft" />
      {/* The picture is one cell, and what it holds lies outside it. */}
      <svg className="gh-dig-finds" viewBox={`0 0 ${FIND_SIZE} ${FIND_SIZE}`}>
        <path d={every(FIND_EVERY).map(findAt).join('')} />
      </svg>
      {every(SIGN_EVERY).map((row) => (
        <div key={row} className="gh-dig-sign" style={{ top: `${row}em` }} data-depth={row} />
      ))}
    </>
  );
});
