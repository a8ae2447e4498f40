import type { Rule } from '@games/emojinos';
import { DIRECTIONS, EMPTY, limits, SIGNS } from '@games/emojinos/language';
import { useRef, useState, type ReactElement } from 'react';
import { Button, Field, phrase, useTranslate } from '../../../kit/index.ts';
import { nameOf } from '../names.ts';
import { Tile } from '../tile.tsx';
import { Picker } from './picker.tsx';

const SIDES = { pattern: phrase('When'), result: phrase('Then') } as const;

interface RuleFormProps {
  rule: Rule;
  onChange: (rule: Rule) => void;
}

export function RuleForm({ rule, onChange }: RuleFormProps): ReactElement {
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
