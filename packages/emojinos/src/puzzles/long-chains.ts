import type { Chapter } from './chapter.ts';

export const chapter: Chapter = {
  name: 'Long chains',
  levels: [
    {
      name: 'Ill wind',
      rules: ['gust', 'sun', 'hop', 'chase'],
      board: `
        🐇 . 🦊 .
        . 🐇 ☀️ .
        🌱 . . 🦊
        . . 🥕 .`,
      hand: '🌪️ 🥕 ☀️',
      clear: '🦊 🥕',
      par: 2,
    },
    {
      name: 'The hive',
      rules: ['rain', 'honey', 'feast', 'sting'],
      board: `
        . . 🐝 🐝 .
        . 🐝 🍯 . 🐻
        . . 🐝 . 🌱
        . . . . .`,
      hand: '🌧️ 🌱 🐝',
      clear: '🐻 🐝 🍯',
      par: 2,
    },
    {
      name: 'Fire and ice',
      rules: ['melt', 'burn', 'water', 'drip', 'honey'],
      board: `
        . . 🧊 . .
        . . . 🧊 .
        . 🌲 . . 🌱
        🌲 🌲 🌲 🧊 🌱
        . . . . 🐝`,
      hand: '🔥 🌲 🐝',
      make: '🍯 🍯',
      clear: '🧊',
      par: 3,
    },
    {
      name: 'Farmyard',
      rules: ['hatch', 'grow', 'lay', 'gather', 'gust'],
      board: `
        . . 🌽 🧺 .
        . 🥚 . . .
        🥚 . 🥚 🐛 .
        🥚 🧺 🐛 🌽 .
        . . . . .`,
      hand: '☀️ 🌪️ 🌽',
      make: '🐔',
      clear: '🥚 🌽 🧺',
      par: 3,
    },
    {
      name: 'Fair trade',
      rules: ['trade', 'sun', 'hop', 'chase'],
      board: `
        . . 🥕 🥕 🦊
        . 🍄 . 🍄 .
        . . 🐇 . .
        . . . . .
        🦊 🥕 . 🐇 .`,
      hand: '🍄 🥕 ☀️',
      clear: '🍄 🦊 🐇',
      par: 3,
    },
    {
      name: 'Frog chorus',
      rules: ['leap', 'copy', 'butt'],
      board: `
        🪰 . . 🐐 .
        . . . 🐸 .
        . 🐐 . 🪰 🪰
        🐐 🪰 🐸 . 🐸
        . 🐐 . . 🐸`,
      hand: '🪄 🐸 🐐',
      clear: '🪰',
      par: 3,
    },
    {
      name: 'The whole garden',
      rules: ['ripen', 'rainbow', 'steal', 'rain', 'honey', 'feast', 'sting'],
      board: `
        . . . . .
        . . 🐻 . .
        . 🌧️ . 🦊 .
        🐻 🌧️ 🐝 🐝 🌧️
        . . 🌧️ 🌧️ .`,
      hand: '☀️ 🐝 🌱',
      clear: '🐻 🦊 🐝 🌧️',
      par: 3,
    },
  ],
};
