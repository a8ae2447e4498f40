import type { CSSProperties, ReactElement } from 'react';
import { useTranslate } from '../../i18n/translate.ts';
import { NOT_LOADED } from '../../ui/errors.tsx';
import { ChoiceButton } from '../../ui/fields.tsx';
import { useStored } from '../../ui/use-stored.ts';
import { LOOK, useLooks } from './chosen.tsx';
import { chosenIn, type LookProps } from './define-looks.ts';
import { costOf, useMarkOffered, usePoints } from './points.ts';
import { Preview } from './preview.tsx';

export default function LookPicker({ source, props }: LookProps): ReactElement {
  const t = useTranslate();
  const looks = useLooks(source, true);
  const points = usePoints(source);
  const [choice, update] = useStored(LOOK);
  // What has been seen here is no news on the end screen.
  useMarkOffered(looks ? points : 0);

  if (!looks) {
    return (
      <p className="gh-note" role={looks === null ? 'alert' : undefined}>
        {looks === null ? t(NOT_LOADED) : t('Loading…')}
      </p>
    );
  }
  const groups = looks.groups.filter(({ id }) => id !== source.replacedBy?.(props));
  const hasLocked = groups.some((group) =>
    group.looks.some((look) => costOf(look) > (points ?? 0)),
  );

  return (
    <>
      {points !== undefined && (
        <p className="gh-note gh-look-points">
          <strong>
            {t('You have {count} [medal or star|medals and stars].', { count: points })}
          </strong>{' '}
          {hasLocked && <span>{t('Win more, in any game, to unlock the rest.')}</span>}
        </p>
      )}
      {groups.map((group) => (
        <div
          key={group.id}
          className="gh-looks"
          role="group"
          aria-label={t(group.name)}
          data-fours={group.looks.length % 4 === 0 || undefined}
        >
          {groups.length > 1 && <h3 aria-hidden="true">{t(group.name)}</h3>}
          {group.looks.map((look) => {
            const isChosen = look === chosenIn(group, choice);
            const cost = costOf(look);
            const picture = <Preview {...{ group, look, isChosen, props }} />;
            if (!isChosen && cost > (points ?? 0)) {
              return (
                points !== undefined && (
                  <LockedLook key={look.id} name={t(look.name)} {...{ picture, points, cost }} />
                )
              );
            }
            return (
              <ChoiceButton
                key={look.id}
                isChosen={isChosen}
                onChoose={() => update((known) => ({ ...known, [group.id]: look.id }))}
              >
                {picture}
                <span>{t(look.name)}</span>
              </ChoiceButton>
            );
          })}
        </div>
      ))}
    </>
  );
}

interface LockedLookProps {
  name: string;
  picture: ReactElement;
  points: number;
  cost: number;
}

/** It is no button, since there is nothing to press. */
function LockedLook({ name, picture, points, cost }: LockedLookProps): ReactElement {
  const t = useTranslate();
  const label = t('{name}, locked. It takes {cost} medals and stars, and you have {points}.', {
    name,
    cost,
    points,
  });
  return (
    <div className="gh-choice gh-look-locked" role="img" aria-label={label} title={label}>
      {picture}
      <span>{name}</span>
      <small style={{ '--done': `${(100 * points) / cost}%` } as CSSProperties}>
        <svg className="gh-icon" viewBox="0 0 24 24">
          <path d="M5.5 11h13v9h-13zM8 11V8a4 4 0 0 1 8 0v3" />
        </svg>
        <b>{t('{points}/{cost}', { points, cost })}</b>
      </small>
    </div>
  );
}
