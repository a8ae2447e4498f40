// Defines the four games as custom elements. Each fetches its own game when it enters a page.
import { windowOf } from '../dom.ts';
import type { Game2048Props } from '../games/2048/index.ts';
import type { BubbleJamProps } from '../games/bubble-jam/index.ts';
import type { DigProps } from '../games/dig/index.ts';
import type { EmojinosProps } from '../games/emojinos/index.ts';
import type { Locale } from '../i18n/translate.ts';
import { elementFor, type GameSource } from './element.ts';
import type { GameElement } from './types.ts';

export type Game2048Element = GameElement<Game2048Props> & {
  renderTile?: (value: number) => Node | string;
};
export type DigElement = GameElement<DigProps>;
export type BubbleJamElement = GameElement<BubbleJamProps>;
export type EmojinosElement = GameElement<EmojinosProps> & {
  renderTile?: (tile: string) => Node | string;
};

declare global {
  interface HTMLElementTagNameMap {
    'game-2048': Game2048Element;
    'game-dig': DigElement;
    'game-bubble-jam': BubbleJamElement;
    'game-emojinos': EmojinosElement;
  }
}

// The query makes a module for each game, so that it holds that game's phrases alone.
const GAMES: GameSource[] = [
  {
    id: '2048',
    loadGame: async () => (await import('../games/2048/game.tsx')).Game2048,
    loadStyles: () => import('../games/2048/styles.css?inline'),
    locales: import.meta.glob<Locale>('../i18n/locales/{de,es,ja}.ts', {
      import: 'game2048',
      query: '?2048',
    }),
  },
  {
    id: 'dig',
    loadGame: async () => (await import('../games/dig/game.tsx')).Dig,
    loadStyles: () => import('../games/dig/styles.css?inline'),
    locales: import.meta.glob<Locale>('../i18n/locales/{de,es,ja}.ts', {
      import: 'dig',
      query: '?dig',
    }),
  },
  {
    id: 'bubble-jam',
    loadGame: async () => (await import('../games/bubble-jam/game.tsx')).BubbleJam,
    loadStyles: () => import('../games/bubble-jam/styles.css?inline'),
    locales: import.meta.glob<Locale>('../i18n/locales/{de,es,ja}.ts', {
      import: 'bubbleJam',
      query: '?bubble-jam',
    }),
  },
  {
    id: 'emojinos',
    loadGame: async () => (await import('../games/emojinos/game.tsx')).Emojinos,
    loadStyles: () => import('../games/emojinos/styles.css?inline'),
    locales: import.meta.glob<Locale>('../i18n/locales/{de,es,ja}.ts', {
      import: 'emojinos',
      query: '?emojinos',
    }),
  },
];

// A server that renders the page has none, and a page may hold two copies of this script.
const { customElements } = windowOf() as Partial<Window>;
for (const game of GAMES) {
  const name = `game-${game.id}`;
  if (!customElements?.get(name)) customElements?.define(name, elementFor(game));
}
