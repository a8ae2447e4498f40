import { memo, type ReactElement } from 'react';
import { GROUNDS, Skyline, type GroundName } from '../art/grounds.tsx';

const SIGN_EVERY = 10;
const FIND_EVERY = 3;

interface EarthProps {
  ground: GroundName;
  rows: number;
  columns: number;
}

/** All that lies behind the tiles: the sky, the strata, the shaft's back wall and the finish. */
export const Earth = memo(function Earth({ ground, rows, columns }: EarthProps): ReactElement {
  const every = (step: number): number[] =>
    Array.from({ length: Math.floor((rows - 2) / step) }, (_, index) => (index + 1) * step);

  return (
    <>
      <div className="gh-dig-earth">
        <Skyline ground={ground} />
      </div>
      <div className="gh-dig-shaft" />
      {every(FIND_EVERY).map((row) => {
        // Steps of the golden ratio look random, and never bunch up.
        const away = 0.45 + ((row * 0.618) % 1) * 1.7;
        const left = row % 2 === 0 ? columns + away : -1 - away;
        const style = { left: `${left}em`, top: `${row - 1.5}em`, rotate: `${row * 47}deg` };
        return (
          <svg key={row} className="gh-dig-find" viewBox="-24 -24 48 48" style={style}>
            <path d={GROUNDS[ground].find} />
          </svg>
        );
      })}
      {every(SIGN_EVERY).map((row) => (
        <div key={row} className="gh-dig-sign" style={{ top: `${row}em` }} data-depth={row} />
      ))}
      <div className="gh-dig-finish" />
    </>
  );
});
