import type { GameRecord } from '@games/core';
import type { GameActor } from '@games/core/kit';
import { dayOfSeed } from 'dailies';
import type { Address } from '../address.ts';
import { challengeFragment } from '../links/fragments.ts';

/** Continues a record in the save named `saveAs`, so that it overwrites no other game. A daily stays one. */
export async function playOn(
  record: GameRecord,
  saveAs = Date.now().toString(36),
): Promise<Address> {
  const { seed, config, version } = record as GameRecord<unknown, object>;
  const fragment = await challengeFragment({ seed, config, version }).catch(() => location.hash);
  history.replaceState(null, '', `?as=${saveAs}${fragment}`);
  let start: GameRecord | undefined = record;
  function prepare(live: GameActor): void {
    const isSaved = live.getSnapshot().context.cause === 'load';
    if (start && !isSaved) live.send({ type: 'load', record: start });
    // An actor that replaces this one resumes from the save.
    start = undefined;
  }
  const address = { seed, config, saveAs, prepare };
  if (!dayOfSeed(seed)) return address;
  return (await import('../daily/open-daily.tsx')).withDaily(record.game, address);
}
