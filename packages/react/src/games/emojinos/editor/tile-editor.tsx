import type { Rule } from '@games/emojinos';
import { useRef, useState, type ReactElement } from 'react';
import { Button, useTranslate } from '../../../kit/index.ts';
import { useScene } from '../desk/game.ts';
import { RuleTiles } from '../panels/rule-tiles.tsx';
import { RuleForm } from './rule-form.tsx';
import { withLinesSwapped, withoutLine, withRule, withRuleAdded } from './rule-text.ts';
import type { DraftInHand } from './use-draft.ts';

const NEW_RULE: Rule = { pattern: ['🐝', '🌻'], result: ['.', '🍯'], points: 1 };

/** Lists the rules, with one of them open to be changed. */
export function TileEditor({ text, lines, faults, write }: DraftInHand): ReactElement {
  const t = useTranslate();
  const { step } = useScene();
  // With a fault in the text, the rules in play are not these.
  const firing = faults.length === 0 ? step?.index : undefined;
  const [open, setOpen] = useState<number>();
  /** The text before a rule was deleted, and after. */
  const [deletion, setDeletion] = useState<[string, string]>();

  const list = useRef<HTMLOListElement>(null);

  function swap(from: number, to: number): void {
    const [a, b] = [lines[from], lines[to]];
    if (a && b) write(withLinesSwapped(text, a.line, b.line));
    setOpen(to);
    // The button that was pressed goes with its form, and would take the focus along.
    list.current?.children[to]?.querySelector('button')?.focus();
  }

  function remove(line: number): void {
    const shorter = withoutLine(text, line);
    write(shorter);
    setDeletion([text, shorter]);
    setOpen(undefined);
    list.current?.focus();
  }

  return (
    <>
      <ol ref={list} className="gh-emo-drafts" aria-label={t('Your rules')} tabIndex={-1}>
        {lines.map((each, index) => {
          const rule = 'rule' in each ? each.rule : each.sketch;
          return (
            <li key={index}>
              <button
                type="button"
                className="gh-emo-item"
                aria-expanded={index === open}
                data-light={'causes' in each ? 'halted' : index === firing ? 'firing' : undefined}
                onClick={setOpen.bind(null, index === open ? undefined : index)}
              >
                <span className="gh-emo-number">{index + 1}</span>
                {rule ? (
                  <RuleTiles rule={rule} />
                ) : (
                  t('Line {number} can be mended only as text.', { number: each.line })
                )}
                {rule && rule.points > 0 && <b aria-hidden="true">+{rule.points}</b>}
              </button>
              {index === open && (
                <div className="gh-emo-form">
                  {rule && (
                    <RuleForm
                      rule={rule}
                      onChange={(changed) => {
                        write(withRule(text, each.line, changed));
                      }}
                    />
                  )}
                  <div className="gh-emo-row">
                    <Button
                      icon="up"
                      disabled={index === 0}
                      onClick={() => {
                        swap(index, index - 1);
                      }}
                    >
                      {t('Earlier')}
                    </Button>
                    <Button
                      icon="down"
                      disabled={index === lines.length - 1}
                      onClick={() => {
                        swap(index, index + 1);
                      }}
                    >
                      {t('Later')}
                    </Button>
                    <Button
                      icon="close"
                      onClick={() => {
                        remove(each.line);
                      }}
                    >
                      {t('Delete')}
                    </Button>
                  </div>
                </div>
              )}
            </li>
          );
        })}
      </ol>
      <div className="gh-emo-row">
        <Button
          icon="plus"
          onClick={() => {
            write(withRuleAdded(text, NEW_RULE));
            setOpen(lines.length);
          }}
        >
          {t('Add a rule')}
        </Button>
        {deletion?.[1] === text && (
          <Button
            icon="undo"
            onClick={() => {
              write(deletion[0]);
              list.current?.focus();
            }}
          >
            {t('Bring it back')}
          </Button>
        )}
      </div>
    </>
  );
}
