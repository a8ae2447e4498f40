import { useSelector } from '@xstate/react';
import type { ReactElement } from 'react';
import { useTranslate } from '../../../kit/index.ts';
import { useEmojinos, useScene } from '../desk/game.ts';
import { usePop } from '../use-pop.ts';

export function Bag(): ReactElement {
  const t = useTranslate();
  const { position, phase } = useScene();
  const earning = useSelector(useEmojinos().actor, ({ context }) =>
    context.effects.find((effect) => effect.type === 'earn'),
  );
  return (
    <Tally name={t('Bag')} count={position.draws} gain={phase === 'rest' ? earning?.draws : 0} />
  );
}

export function Tally({
  name,
  count,
  gain,
}: {
  name: string;
  count: number;
  gain?: number;
}): ReactElement {
  const badge = usePop<HTMLElement>(gain);
  return (
    <p className="gh-emo-tally">
      <span>{name}</span> <strong>{count}</strong> {gain ? <b ref={badge}>+{gain}</b> : null}
    </p>
  );
}
