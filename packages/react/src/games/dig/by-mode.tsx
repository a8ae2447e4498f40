// Chooses between the parts of a race and those of a Descent, which are fetched when one is opened.
import type { machine } from '@games/dig';
import type { ComponentType, ReactElement } from 'react';
import { onDemand, useSelector, type GameSession, type PartProps } from '../../kit/index.ts';
import type { InputController } from './controls.tsx';
import type { SkinProps } from './custom-skin.ts';
import type { GhostProps } from './ghost.ts';

export type Parts = PartProps<typeof machine, InputController, SkinProps & GhostProps>;

export const descentCode = /* @__PURE__ */ onDemand(() => import('./descent/parts.ts'));

export const useIsDescent = ({ actor }: GameSession<typeof machine>): boolean =>
  useSelector(actor, ({ context }) => context.record.config.mode === 'descent');

export function byMode(
  Race: ComponentType<Parts>,
  name: 'Aside' | 'End' | 'FirstLine' | 'Help' | 'Scores' | 'Subtitle',
): (parts: Parts) => ReactElement | undefined {
  return function Part(parts) {
    const isDescent = useIsDescent(parts.session);
    const code = descentCode.use(isDescent);
    const Chosen = isDescent ? code?.[name] : Race;
    return Chosen && <Chosen {...parts} />;
  };
}
