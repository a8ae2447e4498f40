import type { Chapter } from './chapter.ts';

export const chapter: Chapter = {
  name: 'Wood and pond',
  levels: [
    {
      name: 'One spark',
      rules: ['burn'],
      board: `
        🌲 🌲 . .
        . 🌲 . 🌲
        . . . 🌲`,
      hand: '🔥 🔥',
      clear: '🌲',
      par: 1,
    },
    {
      name: 'Thaw',
      rules: ['melt', 'burn', 'water'],
      board: `
        . . 🧊 🌲 🌲
        . 🌱 🧊 . .
        . . 🌱 🧊 🌱
        . . . . .`,
      hand: '🔥 🌲 🧊',
      make: '🌻 🌻',
      clear: '🌲',
      par: 2,
    },
    {
      name: 'Icicles',
      rules: ['water', 'melt', 'drip'],
      board: `
        . . . .
        🌱 . . 🧊
        🧊 . . .
        . 🧊 . 🧊
        . . 🌱 .`,
      hand: '🔥 🔥 🌱',
      make: '🌻 🌻',
      clear: '🧊',
      par: 2,
    },
    {
      name: 'Leapfrog',
      rules: ['leap'],
      board: `
        . 🪨 . . .
        . . . . 🪨
        🪰 . . . .
        . . . . .
        🪰 . 🪰 . .`,
      hand: '🐸 🐸',
      clear: '🪰',
      par: 1,
    },
    {
      name: 'Lily pond',
      rules: ['leap', 'gust'],
      board: `
        . . . . .
        . 🪰 🪰 . 🪰
        . . 🪰 . 🪰
        . . 🐸 . .
        🐸 . . . 🪰`,
      hand: '🌪️ 🐸 🪰',
      clear: '🪰',
      par: 2,
    },
    {
      name: 'Which came first',
      rules: ['hatch', 'grow', 'lay'],
      board: `
        . . 🌽 🐛
        . . . 🥚
        . . 🥚 🌽
        . . . .`,
      hand: '☀️ 🐛 🌽',
      make: '🥚 🥚 🥚',
      clear: '🐛',
      par: 3,
    },
    {
      name: 'Fox holes',
      rules: ['sun', 'hop', 'chase', 'butt'],
      board: `
        . . 🦊 . .
        🦊 🥕 🌱 . .
        . . 🐇 🌱 🦊
        . . . . .`,
      hand: '☀️ 🐐 🥕',
      clear: '🐇 🥕 🦊',
      par: 2,
    },
  ],
};
