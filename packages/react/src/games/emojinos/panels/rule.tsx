import type { Rule } from '@games/emojinos';
import { SIGNS, writeRule } from '@games/emojinos/language';
import { memo, type ReactElement } from 'react';
import { useTranslate } from '../../../kit/index.ts';
import { readRule } from '../text.ts';
import { Tile } from '../tile.tsx';

export type Highlight = 'firing' | 'halted' | 'preview';

interface RuleItemProps {
  rule: Rule;
  number: number;
  highlight?: Highlight;
  /** Its pattern names the held tile. */
  isRelated?: boolean;
  /** Shows it as it is typed. As dominoes, 500 rules would be 20,000 elements. */
  isText?: boolean;
}

export const RuleItem = memo(function RuleItem(props: RuleItemProps): ReactElement {
  const t = useTranslate();
  const { rule, number, highlight, isRelated, isText } = props;
  return (
    <li
      className="gh-emo-item"
      data-light={highlight}
      data-related={isRelated ? '' : undefined}
      aria-current={highlight && true}
    >
      {!rule.story && <span className="gh-emo-number">{number}</span>}
      {isText ? (
        <span className="gh-emo-typed" role="img" aria-label={readRule(t, rule)}>
          {writeRule({ ...rule, points: 0 })}
        </span>
      ) : (
        <RuleTiles rule={rule} />
      )}
      {rule.points > 0 && <b aria-hidden="true">{`+${rule.points}`}</b>}
      {rule.story && <small>{t(rule.story)}</small>}
    </li>
  );
});

function Domino({ cells }: { cells: string[] }): ReactElement {
  return (
    <span className="gh-emo-domino">
      {cells.map((cell, place) => (
        <Tile key={place} tile={cell} />
      ))}
    </span>
  );
}

/** A rule drawn as two dominoes. */
export const RuleTiles = memo(function RuleTiles({ rule }: { rule: Rule }): ReactElement {
  const t = useTranslate();
  return (
    <span className="gh-emo-rule" role="img" aria-label={readRule(t, rule)}>
      {rule.direction && <span className="gh-emo-way">{SIGNS[rule.direction]}</span>}
      <Domino cells={rule.pattern} />
      <svg className="gh-emo-arrow" viewBox="0 0 12 12" aria-hidden="true">
        <path d="M1.5 6h8.5M6.5 2.5 10 6 6.5 9.5" />
      </svg>
      <Domino cells={rule.result} />
    </span>
  );
});
