import { GAME_TILES, readNames } from '../names.ts';

/** The emoji that the picker shows, by group. Any other can be typed or pasted. */
export const CATALOGUE: Record<string, [tile: string, name: string][]> = {
  'From the game': GAME_TILES,
  Plants: readNames(`
    🌳 oak, 🌴 palm, 🌵 cactus, 🌾 wheat, 🌿 herb, 🍀 clover, 🍁 maple leaf, 🍂 dead leaves,
    🌷 tulip, 🌹 rose, 🌸 blossom, 🌼 daisy, 🥀 wilted flower, 🪵 log`),
  Animals: readNames(`
    🐈 cat, 🐕 dog, 🐁 mouse, 🐄 cow, 🐑 sheep, 🐖 pig, 🐎 horse, 🐺 wolf, 🦁 lion, 🐒 monkey,
    🐘 elephant, 🦔 hedgehog, 🐿️ squirrel, 🐦 bird, 🦆 duck, 🦉 owl, 🐧 penguin, 🐢 tortoise,
    🐍 snake, 🐉 dragon, 🐟 fish, 🦈 shark, 🐳 whale, 🐙 octopus, 🦀 crab, 🐌 snail, 🦋 butterfly,
    🐞 ladybird, 🐜 ant, 🕷️ spider`),
  Food: readNames(`
    🍎 apple, 🍐 pear, 🍋 lemon, 🍌 banana, 🍉 melon, 🍓 strawberry, 🍒 cherries, 🍅 tomato,
    🥔 potato, 🥜 peanut, 🍞 bread, 🧀 cheese, 🥛 milk, 🍳 fried egg, 🍕 pizza, 🍿 popcorn, 🍰 cake,
    🥧 pie, 🍪 biscuit, 🍵 tea, 🦴 bone`),
  'Sky and earth': readNames(`
    🌙 moon, ⭐ star, ✨ sparkles, ☁️ cloud, ⚡ lightning, ❄️ snow, ⛄ snowman, 💨 puff, 🌊 wave,
    ⛰️ mountain, 🌋 volcano, 🌍 earth, ☄️ comet, 🕳️ hole`),
  Things: readNames(`
    🏠 house, 🏰 castle, 🧱 brick, 🚪 door, 🔑 key, 🔒 lock, 📦 box, 🎁 present, 💎 gem, 💰 money,
    👑 crown, 💣 bomb, 💥 bang, 🧲 magnet, ⚙️ gear, 🔨 hammer, 🪓 axe, ✂️ scissors, 📄 paper,
    💡 bulb, 🔋 battery, 🔔 bell, 🎈 balloon, ⚽ ball, 🚗 car, 🚂 train, ⛵ boat, 🚀 rocket`),
  'Folk and signs': readNames(`
    🙂 smile, 😴 sleeper, 👩‍🌾 farmer, 🧙 wizard, 🧟 zombie, 👻 ghost, 🤖 robot, 👽 alien, 💀 skull,
    ❤️ heart, ⚪ white ball, ⚫ black ball, ⬆️ up arrow, ➡️ right arrow, ⬇️ down arrow,
    ⬅️ left arrow, 0️⃣ zero, 1️⃣ one, 2️⃣ two, 3️⃣ three, 🏁 flag`),
};
