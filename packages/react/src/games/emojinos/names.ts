import type { Translate } from '../../kit/index.ts';

/** Reads a list such as "🌱 sapling, 🌧️ rain". */
export function readNames(list: string): [tile: string, name: string][] {
  return list.split(',').map((entry) => {
    const [tile = '', ...words] = entry.trim().split(' ');
    return [tile, words.join(' ')];
  });
}

export const GAME_TILES = readNames(`
  🌱 sapling, 🌧️ rain, ☀️ sun, 🌈 rainbow, 🌻 sunflower, 🥕 carrot, 🍇 grapes, 🐝 bee, 🍯 honey,
  🐇 rabbit, 🐻 bear, 🦊 fox, 🧺 basket, 🌪️ wind, 🐐 goat, 🪄 wand, 🔥 fire, 🌲 tree, 🧊 ice,
  💧 drop, 🐸 frog, 🪰 fly, 🥚 egg, 🐣 chick, 🐛 grub, 🐔 hen, 🌽 corn, 🪨 rock, 🍄 mushroom,
  🌰 chestnut`);

export const NAMES = new Map([
  ...GAME_TILES,
  ...readNames(`
    . empty, 🟥 red blank, 🟧 orange blank, 🟨 yellow blank, 🟩 green blank, 🟦 blue blank,
    🟪 purple blank, 🟫 brown blank`),
]);

/** What a tile is called in this game. Screen readers have their own name for any other emoji. */
export const nameOf = (t: Translate, tile: string): string => t(NAMES.get(tile) ?? tile);
