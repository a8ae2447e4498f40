import { cellsIn, EMPTY, VARIABLES } from '@games/emojinos/language';
import { useState, type ReactElement } from 'react';
import { Field, useTranslate } from '../../../kit/index.ts';
import { nameOf } from '../names.ts';
import { Tile } from '../tile.tsx';
import { CATALOGUE } from './catalogue.ts';

interface PickerProps {
  /** Also offers the empty cell and the variables. */
  isForRule?: boolean;
  onPick: (cell: string) => void;
  /** Takes Escape. */
  onCancel?: () => void;
}

const BLANKS = [EMPTY, ...VARIABLES];

export function Picker({ isForRule = false, onPick, onCancel }: PickerProps): ReactElement {
  const t = useTranslate();
  const [query, setQuery] = useState('');
  const words = query.trim().toLowerCase();
  const named = (tile: string): [string, string] => [tile, nameOf(t, tile)];
  const listed = Object.entries(CATALOGUE).map(
    ([group, tiles]) =>
      [t(group), tiles.map(([tile, name]): [string, string] => [tile, t(name)])] as const,
  );
  const all = {
    ...(isForRule && { [t('Empty, or any tile')]: BLANKS.map(named) }),
    ...Object.fromEntries(listed),
  };
  const typed = [...new Set(cellsIn(query))].filter((cell) => isForRule || !BLANKS.includes(cell));
  const found = Object.values(all).flatMap((group) =>
    group.filter(([, name]) => name.toLowerCase().includes(words)),
  );
  const matches = typed.length > 0 ? typed.map(named) : found;
  const groups = words ? { [t('Found')]: matches } : all;

  return (
    <div
      className="gh-emo-picker"
      onKeyDown={(event) => {
        if (event.key !== 'Escape' || !onCancel) return;
        event.stopPropagation();
        onCancel();
      }}
    >
      <Field
        aria-label={t('Search, or type any emoji')}
        placeholder={t('Search, or type any emoji')}
        maxLength={100}
        value={query}
        onChange={({ target }) => {
          setQuery(target.value);
        }}
        onKeyDown={(event) => {
          if (event.key !== 'Enter' || !words || !matches[0]) return;
          // The key must not go on to press whatever gets the focus next.
          event.preventDefault();
          onPick(matches[0][0]);
        }}
      />
      {Object.entries(groups).map(([group, tiles]) => (
        <div key={group} role="group" aria-label={group}>
          <p className="gh-note">
            {tiles.length > 0 ? group : t('No tile has that name. Type or paste the emoji itself.')}
          </p>
          {tiles.map(([tile, name]) => (
            <button
              key={tile}
              type="button"
              className="gh-emo-cell"
              aria-label={name}
              title={name}
              onClick={() => {
                onPick(tile);
              }}
            >
              <Tile tile={tile} />
            </button>
          ))}
        </div>
      ))}
    </div>
  );
}
