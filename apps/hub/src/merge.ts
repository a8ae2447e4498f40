import { mergeStored } from '@games/react/storage';
import { translateMessage } from '@games/react/translate';
import type { KnownGame } from './game-list.ts';
import { STORAGE_KEY } from './keys.ts';
import { phrase, t } from './translate.ts';

const PROBLEMS = [
  phrase('A {thing} did not fit: this browser’s storage is full or switched off.'),
  phrase('A {thing} was left out: {cause}'),
  phrase(
    'Your {thing} is from a newer release, so it is left untouched and not updated. Reload to get that release.',
  ),
  phrase(
    'Your {thing} is damaged, so it is kept aside and a new one has started. The cause: {cause}',
  ),
  phrase('setting or list'),
];

/** `mergeStored` on the hub's storage, with its problems in the player's language. */
export function mergeIntoStorage(
  values: Record<string, unknown>,
  addedGames?: KnownGame[],
): ReturnType<typeof mergeStored> {
  const { displaced, problems } = mergeStored(STORAGE_KEY, values, addedGames);
  return { displaced, problems: problems.map((each) => translateMessage(t, each, PROBLEMS)) };
}
