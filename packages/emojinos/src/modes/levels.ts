// Apart from the puzzles themselves, so that an embedded game fetches the names only when it shows one.

/** For each line of puzzles.ts, in the same order, its name and its par. The tests prove each par. */
const CHAPTERS: Record<string, Record<string, number>[]> = {
  'First shoots': [
    { 'A little rain': 1 },
    { 'Two at once': 1 },
    { 'And then honey': 1 },
    { 'Bee first': 3 },
    { 'Carrot trail': 1 },
    { 'Over the rainbow': 2 },
    { 'Sweet tooth': 2, 'Honey first': 2 },
  ],
  'Any tile will do': [
    { 'A gust': 1, 'Make room': 2 },
    { 'Round the rocks': 2 },
    { Pairs: 1, Crossroads: 2 },
    { Harvest: 2, 'Not ripe yet': 2 },
    { 'Market day': 2, 'In the middle': 3 },
    { 'Special delivery': 2 },
    { Vineyard: 3 },
  ],
  'Wood and pond': [
    { 'One spark': 1, 'A fuse': 3 },
    { Thaw: 2 },
    { Icicles: 2, 'One drop': 3 },
    { Leapfrog: 1, 'After you': 2 },
    { 'Lily pond': 2, 'Change lanes': 3 },
    { 'Which came first': 3, 'Four hens': 3 },
    { 'Fox holes': 2, Dandelion: 3 },
  ],
  'Long chains': [
    { 'Ill wind': 2, 'Short cuts': 4 },
    { 'The hive': 2, 'Second helping': 4 },
    { 'Fire and ice': 3, 'Two fires': 4 },
    { Farmyard: 3, 'The latch': 4 },
    { 'Fair trade': 3, Embers: 5 },
    { 'Frog chorus': 3, 'Hat trick': 5 },
    { 'The whole garden': 3, 'Full bloom': 5 },
  ],
};

interface Level {
  name: string;
  chapter: string;
  /** The fewest placements that solve it. */
  par: number;
}

/** Every puzzle of a version of the rules, by default the latest. `config.level` counts from 1. */
export const levelsOf = (version = Infinity): readonly Level[] =>
  Object.entries(CHAPTERS).flatMap(([chapter, list]) =>
    list.map((versions) => {
      const [name = '', par = 0] = Object.entries(versions).slice(0, version).at(-1) ?? [];
      return { name, chapter, par };
    }),
  );

export const levels: readonly Level[] = /* @__PURE__ */ levelsOf();
