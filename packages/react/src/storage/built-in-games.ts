// Written by `pnpm generate` from each game's rules and its exported `StoredKind`s, so that an
// import knows them without loading any game's code.
export const BUILT_IN_GAMES = [
  { id: '2048', version: 1, stored: [] },
  { id: 'bubble-jam', version: 3, stored: [{ id: 'adventure', merge: { stars: 'max' } }] },
  { id: 'dig', version: 2, stored: [{ id: 'runs', merge: { runs: 'union' } }] },
  {
    id: 'emojinos',
    version: 2,
    stored: [
      { id: 'drafts', merge: { drafts: 'union' } },
      { id: 'earlier-work', merge: { works: 'union' } },
      { id: 'own-puzzles', merge: { puzzles: 'union' } },
      { id: 'palette', merge: { tiles: 'union' } },
      { id: 'puzzles', merge: { stars: 'max' } },
      { id: 'rule-sets', merge: { sets: 'union' } },
    ],
  },
] as const;
