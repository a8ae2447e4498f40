import { addressOf, ROOT } from './release.ts';

declare const self: ServiceWorkerGlobalScope;
/** The build writes here the folders of the pages that have a game on them. */
declare const GAME_PAGES: string[];

const hasGame = ({ url }: Client): boolean =>
  GAME_PAGES.some((folder) => addressOf(url) === `${ROOT}${folder}/`);

/**
 * Takes over unless a game is open, other than in a page that has just been reloaded. Tabs are told
 * apart by address, because one that is frozen in the background could not answer a question.
 */
export async function takeOverIfFree(freshPage: Client | undefined): Promise<void> {
  const pages = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  if (pages.every((page) => page.id === freshPage?.id || !hasGame(page))) await self.skipWaiting();
}
