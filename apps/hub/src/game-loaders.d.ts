/** Generated from the list in game-list.ts, by `gameLoaders` in site/pages.ts. */
declare module 'virtual:game-loaders' {
  export const gameLoaders: import('./game/game-page.tsx').GameLoader[];
}
