import { useSelector } from '@xstate/react';
import type { ReactElement } from 'react';
import { mergingPaths } from './effects.ts';
import type { Props2048 } from './session.ts';
import { Tile } from './tile.tsx';

/** The tiles that the move being shown merges away, each drawn on the cell where it ends. */
export function Pairs({ session: { actor } }: Props2048): ReactElement {
  const size = useSelector(actor, ({ context }) => context.state.size);
  const effects = useSelector(actor, (snapshot) =>
    snapshot.matches('animating') ? snapshot.context.effects : undefined,
  );
  return (
    <div className="gh-2048-pairs" aria-hidden="true">
      {mergingPaths(effects ?? []).map(({ to, value }, index) => (
        <div key={index} style={{ left: `${to % size}em`, top: `${Math.floor(to / size)}em` }}>
          <Tile value={value} />
        </div>
      ))}
    </div>
  );
}
