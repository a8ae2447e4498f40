import { cellsIn } from '../language/tokens.ts';
import { readBoard, readRows } from '../notation.ts';
import type { Fence, Puzzle, State } from '../types.ts';
import { rulesNamed } from './built-in-rules.ts';

export const LEVEL_COUNT = 28;

/**
 * A paragraph is a level. Its lines are its puzzles, from version 1 to the last version that changed
 * it. Every embedded game loads this table, so it is terse:
 *
 *     rules|board, by rows|hand|tiles to make|tiles to clear
 *
 * Records and stars name a level by its number, so a new one goes at the end. A board's size is its
 * fence's, and is at most that of version 1, against which `config.board` is checked. levels.ts has
 * the names and pars.
 */
const PUZZLES = `
rain|.../.🌱./...|🌧️|🌻|

rain|.../🌱.🌱/...|🌧️|🌻🌻|

rain honey|🌱.../..../.🌱🐝.|🌧️|🍯|

rain honey|..../🌱..🌱/...🐝|🐝🌧️🌧️|🍯🍯|

sun hop|🐇🌱../.🥕🥕./..🥕🌱|☀️||🥕

rainbow ripen|.🌱../🌱.../.🌱.🌱|☀️🌧️|🍇🍇🍇|

rain honey feast|..../...🍯/.🍯🍯🌱/...🐝|🌧️🐻||🐝🍯
rain honey feast|.🍯🐝🌱/.🍯../.🍯🍯🍯|🐻🌧️||🐝🍯

gust rain|..../🌧️..🌱/....|🌪️|🌻|
gust rain|.🌱../.🌱../.🌱..|🌧️🌪️|🌻🌻|

gust rain|..🪨./.🪨.🌱/..🌱./🌧️...|🌪️🌪️|🌻🌻|

gather|..🌰./.🍄.🍄/..🌰./....|🧺🧺||🍄🌰
gather|.🍄../🌰..🪨/.🍄..|🧺🌰||🍄🌰

gather sun|..../..🥕./.🌱.🌱/..🌱.|☀️🧺🌱||🥕🌱
gather sun|.🥕../..../.🌱🧺🥕|☀️🧺||🥕🌱

trade rain|..🌧️./.🌰🌰./..🌧️./..🍄🍄|🍄🌰🌧️|🌻🌻|🍄🌰
trade rain|.🌧️../🍄🌰🌰./.🌧️../....|🌰🍄🍄|🌻🌻|🍄🌰

butt hop|....🐇/🪨.🥕../....🥕/...🪨🥕|🐐🐐||🥕

ripen copy|.🌱../..🌈🌈/..🌈🌈/....|🪄🪄🌱|🍇🍇🍇🍇|

burn|🌲🌲../.🌲.🌲/...🌲|🔥🔥||🌲
burn|🌲🌲../🌲.🪨./🌲🌲🪨🌲|🔥🌲🌲||🌲

melt burn water|..🧊🌲🌲/.🌱🧊../..🌱🧊🌱/.....|🔥🌲🧊|🌻🌻|🌲

water melt drip|..../🌱..🧊/🧊.../.🧊.🧊/..🌱.|🔥🔥🌱|🌻🌻|🧊
water melt drip|..🧊/.../.../.../.🪨.|🔥🌱🌱🌱|🌻🌻|

leap|.🪨.../....🪨/🪰..../...../🪰.🪰..|🐸🐸||🪰
leap|....🐸/....🐸/🪰.🪰.🪰/....🪰|🪰🪰||🪰

leap gust|...../.🪰🪰.🪰/..🪰.🪰/..🐸../🐸...🪰|🌪️🐸🪰||🪰
leap butt|.🐸../🪰🪰../..🪰./....|🐐🐐🪰||🪰

hatch grow lay|..🌽🐛/...🥚/..🥚🌽/....|☀️🐛🌽|🥚🥚🥚|🐛
hatch grow lay|.🐛../☀️🌽🌽./☀️.../.🐛🐛.|☀️☀️🐛🥚|🐔🐔🐔🐔|

sun hop chase butt|..🦊../🦊🥕🌱../..🐇🌱🦊/.....|☀️🐐🥕||🐇🥕🦊
rain scatter|..🌱./🌧️.../..🌱.|🌱🌱🌪️🌧️|🌻🌻🌻🌻|

gust sun hop chase|🐇.🦊./.🐇☀️./🌱..🦊/..🥕.|🌪️🥕☀️||🦊🥕
gust hop chase|🥕..🐇/..../..../🥕🦊🦊🥕|🌪️🌪️🥕🥕🥕||🦊🥕

rain honey feast sting|..🐝🐝./.🐝🍯.🐻/..🐝.🌱/.....|🌧️🌱🐝||🐻🐝🍯
rain honey feast|..🐻./..🐝🍯/.🌱🍯🍯/..🍯.|🌧️🌧️🌱🌱🐝||🐝🍯

melt burn water drip honey|..🧊../...🧊./.🌲..🌱/🌲🌲🌲🧊🌱/....🐝|🔥🌲🐝|🍯🍯|🧊
melt burn water|🌱..🌱/🧊.🧊./🌲🌱🧊./🌲🌲..|🔥🔥🌲🌲🧊|🌻🌻🌻|🌲🧊

hatch grow lay gather gust|..🌽🧺./.🥚.../🥚.🥚🐛./🥚🧺🐛🌽./.....|☀️🌪️🌽|🐔|🥚🌽🧺
water drip butt|🪨💧./.🪨./🪨../.🪨.|🐐🐐🌱🌱|🌻🌻|

trade sun hop chase|..🥕🥕🦊/.🍄.🍄./..🐇../...../🦊🥕.🐇.|🍄🥕☀️||🍄🦊🐇
burn gust|🌲🌲🌲🌲/🌲🪨🪨🪨/🪨.../🌲.🪨🌲|🔥🌪️🌪️🌲🌲||🌲

leap copy butt|🪰..🐐./...🐸./.🐐.🪰🪰/🐐🪰🐸.🐸/.🐐..🐸|🪄🐸🐐||🪰
copy hop|...🥕/...🥕/🥕🥕🪨🥕/.🪨🥕.|🪄🪄🪄🪄🐇||🥕

ripen rainbow steal rain honey feast sting|...../..🐻../.🌧️.🦊./🐻🌧️🐝🐝🌧️/..🌧️🌧️.|☀️🐝🌱||🐻🦊🐝🌧️
ripen steal rain honey|🌧️🐝🌈./🌧️🐝🐝🦊/🌧️🌈🌧️🦊/.🦊..|🌱🌈🌧️🐝🐝||🦊🐝`;

interface LevelSetup extends Pick<State, 'rules' | 'tiles' | 'goal'> {
  fence: Fence;
  hand: string[];
}

/** @param custom A board in place of the level's own. The fence grows to hold it. */
export function levelAt(level: number, version: number, custom?: string): LevelSetup {
  const versions = PUZZLES.trim().split('\n\n')[level - 1]?.split('\n') ?? [];
  const puzzle = versions.slice(0, version).at(-1);
  if (!puzzle) throw new RangeError(`There is no level ${level}.`);
  const [rules = '', rows = '', hand = '', make = '', clear = ''] = puzzle.split('|');
  return setUp({ rules: rules.split(' '), hand, make, clear }, rows.replaceAll('/', '\n'), custom);
}

export function setUp(
  { rules, hand, make, clear }: Omit<Puzzle, 'par'>,
  board = '',
  custom = '',
): LevelSetup {
  const [own, other] = [readRows(board), readRows(custom)];
  return {
    rules: rulesNamed(rules),
    fence: {
      width: Math.max(own[0]?.length ?? 0, other[0]?.length ?? 0),
      height: Math.max(own.length, other.length),
    },
    tiles: readBoard(board),
    hand: cellsIn(hand),
    goal: [...new Set(cellsIn(make + clear))].map((tile) => ({
      tile,
      count: cellsIn(make).filter((each) => each === tile).length,
    })),
  };
}
