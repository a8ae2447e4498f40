import type { ReactElement } from 'react';
import { useTranslate } from '../../../kit/index.ts';
import { useScene } from '../desk/game.ts';
import { usePop } from '../use-pop.ts';

/** From here on the counter burns no brighter. */
const HOTTEST = 5;

/** The place of the current step in its chain, which multiplies its points. */
export function Combo(): ReactElement | null {
  const t = useTranslate();
  const { combo } = useScene();
  const badge = usePop<HTMLDivElement>(combo);
  if (combo < 2) return null;
  return (
    <div
      ref={badge}
      className="gh-emo-combo"
      data-heat={Math.min(combo, HOTTEST)}
      aria-hidden="true"
    >
      {t('Combo')} <strong>×{combo}</strong>
    </div>
  );
}
