import type { Chapter } from './chapter.ts';

export const chapter: Chapter = {
  name: 'First shoots',
  levels: [
    {
      name: 'A little rain',
      rules: ['rain'],
      board: `
        . . .
        . 🌱 .
        . . .`,
      hand: '🌧️',
      make: '🌻',
      par: 1,
    },
    {
      name: 'Two at once',
      rules: ['rain'],
      board: `
        . . .
        🌱 . 🌱
        . . .`,
      hand: '🌧️',
      make: '🌻 🌻',
      par: 1,
    },
    {
      name: 'And then honey',
      rules: ['rain', 'honey'],
      board: `
        🌱 . . .
        . . . .
        . 🌱 🐝 .`,
      hand: '🌧️',
      make: '🍯',
      par: 1,
    },
    {
      name: 'Bee first',
      rules: ['rain', 'honey'],
      board: `
        . . . .
        🌱 . . 🌱
        . . . 🐝`,
      hand: '🐝 🌧️ 🌧️',
      make: '🍯 🍯',
      par: 3,
    },
    {
      name: 'Carrot trail',
      rules: ['sun', 'hop'],
      board: `
        🐇 🌱 . .
        . 🥕 🥕 .
        . . 🥕 🌱`,
      hand: '☀️',
      clear: '🥕',
      par: 1,
    },
    {
      name: 'Over the rainbow',
      rules: ['rainbow', 'ripen'],
      board: `
        . 🌱 . .
        🌱 . . .
        . 🌱 . 🌱`,
      hand: '☀️ 🌧️',
      make: '🍇 🍇 🍇',
      par: 2,
    },
    {
      name: 'Sweet tooth',
      rules: ['rain', 'honey', 'feast'],
      board: `
        . . . .
        . . . 🍯
        . 🍯 🍯 🌱
        . . . 🐝`,
      hand: '🌧️ 🐻',
      clear: '🐝 🍯',
      par: 2,
    },
  ],
};
