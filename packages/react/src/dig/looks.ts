import { readChoice, readObject } from '@games/core/kit';
import type { StoredKind } from '../shared/storage/stored.ts';
import { GROUNDS, type GroundName } from './art/grounds.ts';
import { SKINS, type SkinName } from './art/skins.ts';

export interface Look {
  skin: SkinName;
  ground: GroundName;
}

export const SKIN_NAMES = Object.keys(SKINS) as SkinName[];
export const GROUND_NAMES = Object.keys(GROUNDS) as GroundName[];

export const LOOK: StoredKind<Look> = {
  id: 'look',
  name: 'choice of look',
  initial: { skin: 'mole', ground: 'meadow' },
  parse(data) {
    const { skin, ground } = readObject('look', data, ['format', 'skin', 'ground']);
    return {
      skin: readChoice('skin', skin, SKIN_NAMES),
      ground: readChoice('ground', ground, GROUND_NAMES),
    };
  },
};
