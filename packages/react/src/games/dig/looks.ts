import { readChoice, readObject } from '@games/core/kit';
import { useMemo } from 'react';
import { phrase, useStored, type StoredKind } from '../../kit/index.ts';
import { GROUNDS, type GroundName } from './art/grounds.ts';
import { SKINS, type Skin, type SkinName } from './art/skins.ts';
import { useCustomSkin } from './custom-skin.ts';

/** What the player has picked. */
export interface Choice {
  skin: SkinName;
  ground: GroundName;
}

export interface Look {
  skin: Skin;
  ground: GroundName;
}

export const SKIN_NAMES = Object.keys(SKINS) as SkinName[];
export const GROUND_NAMES = Object.keys(GROUNDS) as GroundName[];

export const LOOK: StoredKind<Choice> = {
  id: 'look',
  name: phrase('choice of look'),
  initial: { skin: 'mole', ground: 'meadow' },
  parse(data) {
    const { skin, ground } = readObject('look', data, ['format', 'skin', 'ground']);
    return {
      skin: readChoice('skin', skin, SKIN_NAMES),
      ground: readChoice('ground', ground, GROUND_NAMES),
    };
  },
};

/** The player's choice, with the app's own skin in place of theirs if it has one. */
export function useLook(custom: unknown): Look {
  const [{ skin, ground }] = useStored(LOOK);
  const own = useCustomSkin(custom);
  return useMemo(() => ({ skin: own ?? SKINS[skin], ground }), [own, skin, ground]);
}
