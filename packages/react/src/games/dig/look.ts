import { useMemo } from 'react';
import { useLook } from '../../kit/index.ts';
import { MEADOW, type Ground } from './art/grounds.ts';
import { MOLE, type Skin } from './art/skins.ts';
import { useCustomSkin } from './custom-skin.ts';

export interface Look {
  skin: Skin;
  ground: Ground;
}

/** The player's choice, with the app's own skin in place of theirs if it has one. */
export function useDigLook(custom: unknown): Look {
  const { skin = MOLE, ground = MEADOW } = useLook<Look>();
  const own = useCustomSkin(custom);
  return useMemo(() => ({ skin: own ?? skin, ground }), [own, skin, ground]);
}
