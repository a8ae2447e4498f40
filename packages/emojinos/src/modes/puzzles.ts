import { cellsIn } from '../language/tokens.ts';
import { readBoard, readRows } from '../notation.ts';
import type { Fence, State } from '../types.ts';
import { rulesNamed, type RuleName } from './built-in-rules.ts';

/** A puzzle as it is written. Lists of tiles are separated by spaces. */
interface Puzzle {
  name: string;
  rules: RuleName[];
  /** Its size is the size of the fence. */
  board: string;
  hand: string;
  /** The tiles to have on the board, each as often as it is needed. */
  make?: string;
  /** The tiles to have none of. */
  clear?: string;
  /** The fewest placements that solve it. A test checks it with the solver. */
  par: number;
}

interface Chapter {
  name: string;
  levels: Puzzle[];
}

// Records and saved progress name a level by its number, so a new one goes at the end.
const CHAPTERS: Chapter[] = [
  {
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
  },
  {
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
  },
  {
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
  },
  {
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
  },
];

const PUZZLES = CHAPTERS.flatMap((chapter) => chapter.levels);

interface Level {
  name: string;
  chapter: string;
  /** The fewest placements that solve it. */
  par: number;
}

/** Every puzzle. `config.level` counts them from 1. */
export const levels: readonly Level[] = CHAPTERS.flatMap((chapter) =>
  chapter.levels.map(({ name, par }) => ({ name, chapter: chapter.name, par })),
);

interface LevelSetup extends Pick<State, 'rules' | 'tiles' | 'goal'> {
  fence: Fence;
  hand: string[];
}

export function levelAt(level: number): LevelSetup {
  const puzzle = PUZZLES[level - 1];
  if (!puzzle) throw new RangeError(`There is no level ${level}.`);
  const { rules, board, hand, make = '', clear = '' } = puzzle;
  const rows = readRows(board);
  return {
    rules: rulesNamed(rules),
    fence: { width: rows[0]?.length ?? 0, height: rows.length },
    tiles: readBoard(board),
    hand: cellsIn(hand),
    goal: [...new Set(cellsIn(make + clear))].map((tile) => ({
      tile,
      count: cellsIn(make).filter((each) => each === tile).length,
    })),
  };
}
