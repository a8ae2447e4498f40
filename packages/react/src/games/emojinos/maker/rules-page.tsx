import { levels, rules, type Rule } from '@games/emojinos';
import { writeRule } from '@games/emojinos/language';
import { useState, type ReactElement } from 'react';
import { Button, useTranslate } from '../../../kit/index.ts';
import { translateError } from '../editor/errors.ts';
import { TileEditor } from '../editor/tile-editor.tsx';
import { withRuleAdded } from '../editor/use-draft.ts';
import { parseRules } from '../editor/work.ts';
import { RuleTiles } from '../panels/rule.tsx';
import type { Editing } from './use-editing.ts';

/** Every rule of the Garden and the levels, by its text. */
const BUILT_IN = new Map(
  [{}, ...levels.map((_, index) => ({ level: index + 1 }))]
    .flatMap((config) => rules.start(rules.parseConfig(config), '').rules)
    .map((rule) => [writeRule(rule), rule]),
);

/** The rules of a text that have no error. Those that are built in have their stories. */
export const rulesOf = (text: string): Rule[] =>
  parseRules(text).lines.flatMap((line) =>
    'rule' in line ? (BUILT_IN.get(writeRule(line.rule)) ?? line.rule) : [],
  );

/** The sandbox's editor of tiles, and the game's own rules to add with one press. */
export function RulesPage({ puzzle, edit }: Editing): ReactElement {
  const t = useTranslate();
  const text = puzzle.rules;
  const { lines, errors } = parseRules(text);
  const [isOffering, setOffering] = useState(false);
  const taken = rulesOf(text);
  const write = (next: string): void => {
    edit({ rules: next });
  };

  return (
    <>
      <p className="gh-note">{t('A rule that can never fire is left out of the puzzle.')}</p>
      <TileEditor {...{ text, lines, errors, write }} />
      <div className="gh-emo-faults" aria-live="polite">
        <ul>
          {errors.map((error) => (
            <li key={error}>{translateError(t, error)}</li>
          ))}
        </ul>
      </div>
      <Button
        icon={isOffering ? 'up' : 'down'}
        aria-expanded={isOffering}
        onClick={setOffering.bind(null, !isOffering)}
      >
        {t('Add one of the game’s')}
      </Button>
      <ul className="gh-emo-drafts" aria-label={t('Add one of the game’s')}>
        {[...BUILT_IN]
          .filter(([, rule]) => isOffering && !taken.includes(rule))
          .map(([key, rule]) => (
            <li key={key}>
              <button
                type="button"
                className="gh-emo-item"
                onClick={({ currentTarget }) => {
                  // This button is about to leave the list.
                  currentTarget.parentElement?.nextElementSibling?.querySelector('button')?.focus();
                  write(withRuleAdded(text, rule));
                }}
              >
                <RuleTiles rule={rule} />
                <b aria-hidden="true">+</b>
                <small>{t(rule.story ?? '')}</small>
              </button>
            </li>
          ))}
      </ul>
    </>
  );
}
