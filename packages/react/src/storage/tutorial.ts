import { readList, readObject, readText } from '@games/core/kit';
import { phrase } from '../i18n/translate.ts';
import type { StoredKind } from './keys.ts';

/** Stands for all of a game's lessons, once the player has skipped them. */
export const ALL_LESSONS = '*';

/** The ids of the lessons that are over. Until a game's tutorial begins, there is no list. */
export const TUTORIAL: StoredKind<{ finished?: string[] }> = {
  id: 'tutorial',
  name: phrase('place in the tutorial'),
  initial: {},
  merge: { finished: 'union' },
  parse(data) {
    const { finished } = readObject('tutorial', data, ['format', 'finished']);
    if (finished === undefined) return {};
    return { finished: readList('finished', finished, Infinity).map((id) => readText('id', id)) };
  },
};
