import type { Rule } from '@games/emojinos';
import { DIRECTIONS, EMPTY, limits, SIGNS } from '@games/emojinos/language';
import { useRef, useState, type ReactElement } from 'react';
import { Button, Field, phrase, useTranslate } from '../../../kit/index.ts';
import { useViewState } from '../controller.ts';
import { RuleTiles } from '../panels/rule.tsx';
import { nameOf, Tile } from '../tile.tsx';
import { Picker } from './picker.tsx';
import {
  withLinesSwapped,
  withoutLine,
  withRule,
  withRuleAdded,
  type EditableDraft,
} from './use-draft.ts';

const NEW_RULE: Rule = { pattern: ['🐝', '🌻'], result: ['.', '🍯'], points: 1 };

/** Lists the rules, with one of them open to be changed. */
export function TileEditor({
  text,
  lines,
  errors,
  write,
}: Pick<EditableDraft, 'text' | 'lines' | 'errors' | 'write'>): ReactElement {
  const t = useTranslate();
  const { step } = useViewState();
  // With an error in the text, the rules in play are not these.
  const firing = errors.length === 0 ? step?.index : undefined;
  const [open, setOpen] = useState<number>();
  /** The text before a rule was deleted, and after. */
  const [deletion, setDeletion] = useState<[string, string]>();

  const list = useRef<HTMLOListElement>(null);

  function swap(from: number, to: number): void {
    const [a, b] = [lines[from], lines[to]];
    if (a && b) write(withLinesSwapped(text, a.line, b.line));
    setOpen(to);
    // The pressed button unmounts with its form, which would lose the focus.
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
                  <span>
                    {t('Line {number} can be mended only as text.', { number: each.line })}
                  </span>
                )}
                {rule && rule.points > 0 && <b aria-hidden="true">{`+${rule.points}`}</b>}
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
                    {index > 0 && (
                      <Button
                        icon="up"
                        onClick={() => {
                          swap(index, index - 1);
                        }}
                      >
                        {t('Earlier')}
                      </Button>
                    )}
                    {index < lines.length - 1 && (
                      <Button
                        icon="down"
                        onClick={() => {
                          swap(index, index + 1);
                        }}
                      >
                        {t('Later')}
                      </Button>
                    )}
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

const SIDES = { pattern: phrase('When'), result: phrase('Then') } as const;

interface RuleFormProps {
  rule: Rule;
  onChange: (rule: Rule) => void;
}

function RuleForm({ rule, onChange }: RuleFormProps): ReactElement {
  const t = useTranslate();
  const [picking, setPicking] = useState<{ side: keyof typeof SIDES; place: number }>();
  const opener = useRef<HTMLElement>(undefined);
  const { length } = rule.pattern;

  function resize(to: number): void {
    const fit = (cells: string[]): string[] => [...cells, EMPTY].slice(0, to);
    setPicking(undefined);
    onChange({ ...rule, pattern: fit(rule.pattern), result: fit(rule.result) });
  }

  function stopPicking(): void {
    setPicking(undefined);
    opener.current?.focus();
  }

  return (
    <>
      {(['pattern', 'result'] as const).map((side) => (
        <div key={side} className="gh-emo-side" role="group" aria-label={t(SIDES[side])}>
          <span className="gh-note">{t(SIDES[side])}</span>
          {rule[side].map((cell, place) => {
            const isOpen = picking?.side === side && picking.place === place;
            return (
              <button
                key={place}
                type="button"
                className="gh-emo-cell"
                aria-label={t('{side}, cell {number}: {tile}', {
                  side: t(SIDES[side]),
                  number: place + 1,
                  tile: nameOf(t, cell),
                })}
                aria-expanded={isOpen}
                onClick={({ currentTarget }) => {
                  opener.current = currentTarget;
                  setPicking(isOpen ? undefined : { side, place });
                }}
              >
                <Tile tile={cell} />
              </button>
            );
          })}
        </div>
      ))}
      {picking && picking.place < length && (
        <Picker
          isForRule
          onCancel={stopPicking}
          onPick={(cell) => {
            onChange({ ...rule, [picking.side]: rule[picking.side].with(picking.place, cell) });
            stopPicking();
          }}
        />
      )}
      <div className="gh-emo-side" role="group" aria-label={t('Direction')}>
        <span className="gh-note">{t('Way')}</span>
        {[undefined, ...DIRECTIONS].map((direction) => (
          <Button
            key={direction ?? 'any'}
            quiet
            aria-label={direction && t(direction)}
            title={direction && t(direction)}
            aria-pressed={direction === rule.direction}
            onClick={onChange.bind(null, { ...rule, direction })}
          >
            {direction ? SIGNS[direction] : t('Any')}
          </Button>
        ))}
      </div>
      <div className="gh-emo-side">
        <span className="gh-note">{t('Cells')}</span>
        <Button
          icon="minus"
          aria-label={t('Fewer cells')}
          disabled={length <= 1}
          onClick={resize.bind(null, length - 1)}
        />
        <Button
          icon="plus"
          aria-label={t('More cells')}
          disabled={length >= limits.MAX_CELLS}
          onClick={resize.bind(null, length + 1)}
        />
        <label>
          <span className="gh-note">{t('Points')}</span>
          <Field
            inputMode="numeric"
            placeholder="0"
            value={rule.points || ''}
            onChange={({ target }) => {
              const points = Number(target.value.normalize('NFKC').replaceAll(/\D/g, ''));
              onChange({ ...rule, points: Math.min(points, limits.MAX_POINTS) });
            }}
          />
        </label>
      </div>
    </>
  );
}
