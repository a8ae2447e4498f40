import type { ReactElement } from 'react';

/** Colours repeat no further: every larger tile looks like 2¹⁷. */
const HIGHEST_RANK = 17;
const COMPACT = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 3 });

/** One tile. With `value` 0 it is there but unseen, so that a move adds and removes no element. */
export function Tile({ value }: { value: number }): ReactElement {
  if (value === 0) return <div className="gh-2048-tile" />;
  const digits = value < 10_000_000 ? String(value) : COMPACT.format(value);
  const rank = Math.min(Math.log2(value), HIGHEST_RANK);
  const isLong = digits.length > 4 && digits === String(value);
  return (
    <div className="gh-2048-tile" data-rank={rank} data-length={digits.length}>
      {isLong ? (
        // On a small tile, a long number folds into two lines after its thousands.
        <span>
          {digits.slice(0, -3)}
          <wbr />
          {digits.slice(-3)}
        </span>
      ) : (
        digits
      )}
    </div>
  );
}
