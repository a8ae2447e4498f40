import { cellsIn, EMPTY, VARIABLES } from '@games/emojinos/language';
import { useState, type ReactElement } from 'react';
import { Field, useTranslate } from '../../../kit/index.ts';
import { GAME_TILES, nameOf, parseNames, Tile } from '../tile.tsx';

interface PickerProps {
  /** Also offers the empty cell and the variables. */
  isForRule?: boolean;
  onPick: (cell: string) => void;
  /** Called on Escape. */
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

/** The emoji that the picker shows, by group. Any other can be typed or pasted. */
export const CATALOGUE: Record<string, [tile: string, name: string][]> = {
  'From the game': GAME_TILES,
  Plants: parseNames(`
    🌳 oak, 🌴 palm, 🌵 cactus, 🌾 wheat, 🌿 herb, 🍀 clover, 🍁 maple leaf, 🍂 dead leaves,
    🌷 tulip, 🌹 rose, 🌸 blossom, 🌼 daisy, 🥀 wilted flower, 🪵 log`),
  Animals: parseNames(`
    🐈 cat, 🐕 dog, 🐁 mouse, 🐄 cow, 🐑 sheep, 🐖 pig, 🐎 horse, 🐺 wolf, 🦁 lion, 🐒 monkey,
    🐘 elephant, 🦔 hedgehog, 🐿️ squirrel, 🐦 bird, 🦆 duck, 🦉 owl, 🐧 penguin, 🐢 tortoise,
    🐍 snake, 🐉 dragon, 🐟 fish, 🦈 shark, 🐳 whale, 🐙 octopus, 🦀 crab, 🐌 snail, 🦋 butterfly,
    🐞 ladybird, 🐜 ant, 🕷️ spider`),
  Food: parseNames(`
    🍎 apple, 🍐 pear, 🍋 lemon, 🍌 banana, 🍉 melon, 🍓 strawberry, 🍒 cherries, 🍅 tomato,
    🥔 potato, 🥜 peanut, 🍞 bread, 🧀 cheese, 🥛 milk, 🍳 fried egg, 🍕 pizza, 🍿 popcorn, 🍰 cake,
    🥧 pie, 🍪 biscuit, 🍵 tea, 🦴 bone`),
  'Sky and earth': parseNames(`
    🌙 moon, ⭐ star, ✨ sparkles, ☁️ cloud, ⚡ lightning, ❄️ snow, ⛄ snowman, 💨 puff, 🌊 wave,
    ⛰️ mountain, 🌋 volcano, 🌍 earth, ☄️ comet, 🕳️ hole`),
  Things: parseNames(`
    🏠 house, 🏰 castle, 🧱 brick, 🚪 door, 🔑 key, 🔒 lock, 📦 box, 🎁 present, 💎 gem, 💰 money,
    👑 crown, 💣 bomb, 💥 bang, 🧲 magnet, ⚙️ gear, 🔨 hammer, 🪓 axe, ✂️ scissors, 📄 paper,
    💡 bulb, 🔋 battery, 🔔 bell, 🎈 balloon, ⚽ ball, 🚗 car, 🚂 train, ⛵ boat, 🚀 rocket`),
  'Folk and signs': parseNames(`
    🙂 smile, 😴 sleeper, 👩‍🌾 farmer, 🧙 wizard, 🧟 zombie, 👻 ghost, 🤖 robot, 👽 alien, 💀 skull,
    ❤️ heart, ⚪ white ball, ⚫ black ball, ⬆️ up arrow, ➡️ right arrow, ⬇️ down arrow,
    ⬅️ left arrow, 0️⃣ zero, 1️⃣ one, 2️⃣ two, 3️⃣ three, 🏁 flag`),
};
