import type { ReactElement } from 'react';
import { useTranslate } from '../../../kit/index.ts';
import { useScene } from '../desk/game.ts';
import { RuleItem } from './rule-item.tsx';

/** Every rule at full size, with its story. */
export function RuleBook(): ReactElement {
  const t = useTranslate();
  const { rules } = useScene().position;
  return (
    <>
      <p className="gh-note">
        {t('A question mark stands for any tile, and grass for an empty cell.')}
      </p>
      <ol className="gh-emo-book">
        {rules.map((rule, index) => (
          <RuleItem key={index} rule={rule} number={index + 1} />
        ))}
      </ol>
    </>
  );
}
