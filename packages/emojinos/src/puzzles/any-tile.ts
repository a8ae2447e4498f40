import type { Chapter } from './chapter.ts';

export const chapter: Chapter = {
  name: 'Any tile will do',
  levels: [
    {
      name: 'A gust',
      rules: ['gust', 'rain'],
      board: `
        . . . .
        🌧️ . . 🌱
        . . . .`,
      hand: '🌪️',
      make: '🌻',
      par: 1,
    },
    {
      name: 'Round the rocks',
      rules: ['gust', 'rain'],
      board: `
        . . 🪨 .
        . 🪨 . 🌱
        . . 🌱 .
        🌧️ . . .`,
      hand: '🌪️ 🌪️',
      make: '🌻 🌻',
      par: 2,
    },
    {
      name: 'Pairs',
      rules: ['gather'],
      board: `
        . . 🌰 .
        . 🍄 . 🍄
        . . 🌰 .
        . . . .`,
      hand: '🧺 🧺',
      clear: '🍄 🌰',
      par: 1,
    },
    {
      name: 'Harvest',
      rules: ['gather', 'sun'],
      board: `
        . . . .
        . . 🥕 .
        . 🌱 . 🌱
        . . 🌱 .`,
      hand: '☀️ 🧺 🌱',
      clear: '🥕 🌱',
      par: 2,
    },
    {
      name: 'Market day',
      rules: ['trade', 'rain'],
      board: `
        . . 🌧️ .
        . 🌰 🌰 .
        . . 🌧️ .
        . . 🍄 🍄`,
      hand: '🍄 🌰 🌧️',
      make: '🌻 🌻',
      clear: '🍄 🌰',
      par: 2,
    },
    {
      name: 'Special delivery',
      rules: ['butt', 'hop'],
      board: `
        . . . . 🐇
        🪨 . 🥕 . .
        . . . . 🥕
        . . . 🪨 🥕`,
      hand: '🐐 🐐',
      clear: '🥕',
      par: 2,
    },
    {
      name: 'Vineyard',
      rules: ['ripen', 'copy'],
      board: `
        . 🌱 . .
        . . 🌈 🌈
        . . 🌈 🌈
        . . . .`,
      hand: '🪄 🪄 🌱',
      make: '🍇 🍇 🍇 🍇',
      par: 3,
    },
  ],
};
