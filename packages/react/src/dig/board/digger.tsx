import { timeLeft } from '@games/dig';
import { useSelector } from '@xstate/react';
import { memo, type ReactElement } from 'react';
import { Character, POSES } from '../art/character.tsx';
import type { SkinName } from '../art/skins.tsx';
import type { DigProps } from '../session.ts';

/** Every pose at once. The style sheet shows the one that a parent's `data-pose` names. */
export const Poses = memo(function Poses({ skin }: { skin: SkinName }): ReactElement {
  return (
    <>
      {POSES.map((pose) => (
        <div key={pose} className="gh-dig-pose" data-for={pose}>
          <Character skin={skin} pose={pose} />
        </div>
      ))}
    </>
  );
});

export function Digger({ session, skin }: DigProps & { skin: SkinName }): ReactElement {
  const { actor } = session;
  const hasShield = useSelector(actor, ({ context }) => timeLeft(context.state, 'shield') > 0);
  const hasDrill = useSelector(actor, ({ context }) => timeLeft(context.state, 'drill') > 0);
  return (
    <div
      className="gh-dig-body"
      data-shield={hasShield || undefined}
      data-drill={hasDrill || undefined}
    >
      <Poses skin={skin} />
    </div>
  );
}
