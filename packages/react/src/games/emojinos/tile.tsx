import { EMPTY, VARIABLES } from '@games/emojinos/language';
import { createContext, useContext, type ReactElement, type ReactNode } from 'react';
import type { Translate } from '../../kit/index.ts';

export interface TileProps {
  /** Draws the face of a tile, in place of its emoji. The tile is 2em square. */
  renderTile?: (tile: string) => ReactNode;
}

export const TileContext = createContext<TileProps['renderTile']>(undefined);

/** A tile, a variable or an empty cell, 1em square. It is hidden from screen readers, so its parent must name it. */
export function Tile({ tile }: { tile: string }): ReactElement {
  const renderTile = useContext(TileContext);
  const variable = VARIABLES.indexOf(tile);
  if (tile === EMPTY) return <span className="gh-emo-tile" data-empty aria-hidden="true" />;
  if (variable < 0) {
    return (
      <span className="gh-emo-tile" aria-hidden="true">
        <span>
          {renderTile ? <span className="gh-host">{renderTile(tile) ?? tile}</span> : tile}
        </span>
      </span>
    );
  }
  return (
    <span className="gh-emo-tile" data-variable={variable} aria-hidden="true">
      <b>
        <span>?</span>
        {variable > 0 && <sub>{variable + 1}</sub>}
      </b>
    </span>
  );
}

/** Parses a list such as "🌱 sapling, 🌧️ rain". */
export function parseNames(list: string): [tile: string, name: string][] {
  return list.split(',').map((entry) => {
    const [tile = '', ...words] = entry.trim().split(' ');
    return [tile, words.join(' ')];
  });
}

export const GAME_TILES = parseNames(`
  🌱 sapling, 🌧️ rain, ☀️ sun, 🌈 rainbow, 🌻 sunflower, 🥕 carrot, 🍇 grapes, 🐝 bee, 🍯 honey,
  🐇 rabbit, 🐻 bear, 🦊 fox, 🧺 basket, 🌪️ wind, 🐐 goat, 🪄 wand, 🔥 fire, 🌲 tree, 🧊 ice,
  💧 drop, 🐸 frog, 🪰 fly, 🥚 egg, 🐣 chick, 🐛 grub, 🐔 hen, 🌽 corn, 🪨 rock, 🍄 mushroom,
  🌰 chestnut`);

export const NAMES = new Map([
  ...GAME_TILES,
  ...parseNames(`
    . empty, 🟥 red blank, 🟧 orange blank, 🟨 yellow blank, 🟩 green blank, 🟦 blue blank,
    🟪 purple blank, 🟫 brown blank`),
]);

/** What a tile is called in this game. Screen readers have their own name for any other emoji. */
export const nameOf = (t: Translate, tile: string): string => t(NAMES.get(tile) ?? tile);
