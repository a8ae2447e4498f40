import { readRules } from '../language/read-rules.ts';
import type { Rule } from '../language/rule.ts';

/** Every rule of the garden and the puzzles, with the sentence that explains it to players. */
export const RULES = {
  rain: ['🌱 🌧️ -> 🌻 . +1', 'Rain grows a sapling into a sunflower.'],
  sun: ['🌱 ☀️ -> 🥕 . +1', 'Sunshine grows a sapling into a carrot.'],
  rainbow: ['☀️ 🌧️ -> . 🌈 +3', 'Sun on the rain makes a rainbow.'],
  ripen: ['🌈 🌱 -> . 🍇 +4', 'A rainbow ripens a sapling into grapes.'],
  honey: ['🐝 🌻 -> 🌱 🍯 +2', 'A bee makes honey, and drops a seed.'],
  hop: ['🐇 🥕 -> . 🐇 +3', 'A rabbit hops over to eat a carrot.'],
  feast: ['🐻 🍯 -> . 🐻 +4', 'A bear follows its nose to the honey.'],
  steal: ['🦊 🍇 -> . 🌱 +5', 'A fox steals the grapes, and leaves a pip.'],
  chase: ['🦊 🐇 -> . . +2', 'A fox chases a rabbit out of the garden.'],
  sting: ['🐝 🐻 -> . . +2', 'A bee sees a bear off.'],
  gather: ['🟥 🧺 🟥 -> . . . +3', 'A basket gathers two alike.'],
  trade: ['🟥 🟥 🟥 -> . 🌱 . +2', 'Three alike are traded for a sapling.'],
  scatter: ['🌻 🌪️ . -> 🌱 . 🌱 +3', 'Wind scatters a sunflower’s seeds.'],
  gust: ['🟥 🌪️ . -> . . 🟥 +1', 'A gust carries anything across.'],
  butt: ['🐐 🟦 . -> 🐐 . 🟦 +1', 'A goat butts anything out of its way.'],
  copy: ['🟪 🪄 . -> 🟪 . 🟪 +2', 'A wand makes two of anything.'],
  burn: ['🔥 🌲 -> . 🔥 +1', 'Fire jumps to the next tree.'],
  melt: ['🔥 🧊 -> . 💧 +2', 'Ice puts a fire out, and melts.'],
  water: ['💧 🌱 -> . 🌻 +2', 'A drop is enough for a sunflower.'],
  drip: ['down 💧 . -> . 💧', 'A drop falls.'],
  leap: ['🐸 . 🪰 -> . . 🐸 +2', 'A frog leaps across a gap to catch a fly.'],
  hatch: ['🥚 ☀️ -> 🐣 . +1', 'An egg hatches in the sun.'],
  grow: ['🐣 🐛 -> . 🐔 +2', 'A chick that finds a grub grows up.'],
  lay: ['🐔 🌽 -> 🥚 🐔 +3', 'A hen goes for the corn, and leaves an egg.'],
} as const;

/** Each is given by its name, or typed. A typed one that is also built in gets its story. */
export function rulesNamed(names: readonly string[]): Rule[] {
  return names.flatMap((name) => {
    const known = Object.entries(RULES).find(([key, [text]]) => name === key || name === text);
    const [text, story] = known?.[1] ?? [name];
    return readRules(text).map((rule) => (story ? { ...rule, story } : rule));
  });
}
