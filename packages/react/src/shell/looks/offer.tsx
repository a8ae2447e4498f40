import { useState, type ReactElement } from 'react';
import { useTranslate } from '../../i18n/translate.ts';
import { kindKey } from '../../storage/keys.ts';
import { readValue } from '../../storage/versioned.ts';
import { ActionButton } from '../../ui/button.tsx';
import { useMountedGame } from '../../ui/context.ts';
import { useStored } from '../../ui/use-stored.ts';
import { LOOK, useLooks } from './chosen.tsx';
import type { LookProps } from './define-looks.ts';
import { costOf, COSTS, OFFERED, useMarkOffered, usePoints } from './points.ts';
import { Preview } from './preview.tsx';

/** Offers the finest look that the player has earned, in any game, and has not been told of. */
export default function Offer({ source, props }: LookProps): ReactElement | null {
  const t = useTranslate();
  const { storageKey = '', rules } = useMountedGame().session;
  const points = usePoints(source) ?? 0;
  const [choice, update] = useStored(LOOK);
  // Read once, so that the offer stays for as long as this end screen does.
  const [told] = useState(
    () => readValue(kindKey(storageKey, rules.id, OFFERED)).value?.points ?? 0,
  );
  const isNew = (cost: number): boolean => cost > told && cost <= points;
  const looks = useLooks(source, COSTS.some(isNew));
  useMarkOffered(looks ? points : 0);

  const [finest, ...others] = (looks?.groups ?? [])
    .filter(({ id }) => id !== source.replacedBy?.(props))
    .flatMap((group) => group.looks.map((look) => ({ group, look, cost: costOf(look) })))
    .filter(({ cost }) => isNew(cost))
    .sort((a, b) => b.cost - a.cost);
  if (!finest) return null;

  const { group, look } = finest;
  const isChosen = choice[group.id] === look.id;
  const name = t(look.name);
  return (
    <div className="gh-look-offer" role="group" aria-label={t('New look')} aria-live="polite">
      <Preview {...{ group, look, isChosen, props }} />
      <div>
        <em>{t('{count} new [look|looks]', { count: 1 + others.length })}</em>
        <b>{name}</b>
      </div>
      {isChosen ? (
        <span>{t('In use')}</span>
      ) : (
        <ActionButton
          aria-label={t('Use it: {name}', { name })}
          onPress={() => update((known) => ({ ...known, [group.id]: look.id }))}
        >
          {t('Use it')}
        </ActionButton>
      )}
    </div>
  );
}
