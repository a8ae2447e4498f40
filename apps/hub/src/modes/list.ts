// What the hub's pages know of each game's modes, without loading its code. A test keeps it true.

export interface Mode {
  /** The game's `mode` prop. */
  id: string;
  name: string;
  /** A word or two, shown until the player has a result. */
  about?: string;
  /** The fields that tell its config from the others'. */
  config: object;
  /** Its score list. */
  board?: string;
  /** `kind` is the id of the `StoredKind` with its stars, and `noun` is what a level is called. */
  levels?: { count: number; kind: string; noun: string };
  /** It never ends, so it is never the next thing to finish. */
  isFreePlay?: boolean;
  /** Modes that are listed under its name. */
  variants?: Mode[];
}

const size = (side: number, about: string, ending = ''): Mode => ({
  id: `${side}x${side}`,
  name: `${side}×${side}`,
  about,
  config: { size: side },
  board: `2048-${side}x${side}${ending}`,
});

const difficulty = (id: string, name: string, about: string): Mode => ({
  id,
  name,
  about,
  config: { difficulty: id },
  board: `dig-${id}-v2`,
});

const ranked = (game: string, id: string, name: string, about: string): Mode => ({
  id,
  name,
  about,
  config: { mode: id },
  board: `${game}-${id}-v2`,
});

const duel = (id: string, name: string, opponent: string, strength?: string): Mode => ({
  id,
  name,
  config: { mode: 'duel', opponent, strength },
});

const MODES: Partial<Record<string, Mode[]>> = {
  2048: [
    size(3, 'Tight'),
    size(4, 'Classic'),
    size(5, 'Roomy'),
    size(6, 'Large', '-3-tiles'),
    size(7, 'Huge', '-4-tiles'),
    size(8, 'Giant', '-5-tiles'),
  ],
  dig: [
    {
      id: 'descent',
      name: 'Descent',
      about: 'Endless',
      config: { mode: 'descent' },
      board: 'dig-descent',
    },
    difficulty('easy', 'Easy', '3 colours'),
    difficulty('classic', 'Classic', '4 colours'),
    difficulty('hard', 'Hard', 'Hazards'),
    difficulty('deep', 'Deep', '200 rows'),
  ],
  'bubble-jam': [
    {
      id: 'adventure',
      name: 'Adventure',
      config: { mode: 'adventure' },
      levels: { count: 28, kind: 'adventure', noun: 'Level' },
    },
    ranked('bubble-jam', 'endless', 'Endless', 'Ever faster'),
    ranked('bubble-jam', 'timed', 'Timed', 'Two minutes'),
  ],
  emojinos: [
    {
      id: 'puzzle',
      name: 'Puzzles',
      config: { mode: 'puzzle' },
      levels: { count: 28, kind: 'puzzles', noun: 'Puzzle' },
    },
    ranked('emojinos', 'garden', 'Garden', 'Long chains'),
    {
      id: 'sandbox',
      name: 'Sandbox',
      about: 'Your rules',
      config: { mode: 'sandbox' },
      isFreePlay: true,
    },
    {
      ...duel('duel-bot', 'Duel', 'bot'),
      variants: [
        duel('duel-easy', 'Easy', 'bot', 'easy'),
        duel('duel-bot', 'Normal', 'bot'),
        duel('duel-hard', 'Hard', 'bot', 'hard'),
        duel('duel-human', 'Two players', 'human'),
      ],
    },
  ],
};

/** A game that is not listed here has none. */
export const modesOf = (gameId: string): Mode[] => MODES[gameId] ?? [];

export const isOfMode = (config: unknown, mode: Mode): boolean =>
  Object.entries(mode.config).every(
    ([field, value]) => Reflect.get(Object(config), field) === value,
  );

/** From the hub's root. */
export const modeAddress = (gameId: string, { id }: Mode, level?: number): string =>
  `${gameId}/?mode=${id}${level === undefined ? '' : `&level=${level}`}`;
