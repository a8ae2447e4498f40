import type { Rule } from '@games/emojinos';
import { useState, type ReactElement } from 'react';
import { Button } from '../../shared/frame/button.tsx';
import { useScene } from '../desk/game.ts';
import { RuleTiles } from '../panels/rule-tiles.tsx';
import { RuleForm } from './rule-form.tsx';
import { withLinesSwapped, withoutLine, withRule, withRuleAdded } from './rule-text.ts';
import type { DraftInHand } from './use-draft.ts';

const NEW_RULE: Rule = { pattern: ['🐝', '🌻'], result: ['.', '🍯'], points: 1 };

/** Lists the rules, with one of them open to be changed. */
export function TileEditor({ text, lines, faults, write }: DraftInHand): ReactElement {
  const { step } = useScene();
  // With a fault in the text, the rules in play are not these.
  const firing = faults.length === 0 ? step?.index : undefined;
  const [open, setOpen] = useState<number>();
  /** The text before a rule was deleted, and after. */
  const [deletion, setDeletion] = useState<[string, string]>();

  function swap(from: number, to: number): (() => void) | undefined {
    const [a, b] = [lines[from], lines[to]];
    if (!a || !b) return undefined;
    return () => {
      write(withLinesSwapped(text, a.line, b.line));
      setOpen(to);
    };
  }

  function remove(line: number): void {
    const shorter = withoutLine(text, line);
    write(shorter);
    setDeletion([text, shorter]);
    setOpen(undefined);
  }

  return (
    <>
      <ol className="gh-emo-drafts">
        {lines.map((each, index) => {
          const rule = 'rule' in each ? each.rule : each.sketch;
          const [earlier, later] = [swap(index, index - 1), swap(index, index + 1)];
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
                {rule ? <RuleTiles rule={rule} /> : `Line ${each.line} can be mended only as text.`}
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
                    <Button icon="up" disabled={!earlier} onClick={earlier}>
                      Earlier
                    </Button>
                    <Button icon="down" disabled={!later} onClick={later}>
                      Later
                    </Button>
                    <Button icon="close" onClick={remove.bind(null, each.line)}>
                      Delete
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
          Add a rule
        </Button>
        {deletion?.[1] === text && (
          <Button icon="undo" onClick={write.bind(null, deletion[0])}>
            Bring it back
          </Button>
        )}
      </div>
    </>
  );
}
