// The 404 page is plain HTML, with no app.
import { intendedAddress } from './links/delivered.ts';
import { phrase, t } from './translate.ts';

const FOLDERS = ['calendar', 'move', 'embed', 'history', 'scores'];

/** Each element's phrase, as site/html.ts has it. */
const TEXTS = {
  h1: phrase('Page not found'),
  'h1 + p': phrase('There is no page at this address. It may have been mistyped, or cut short.'),
  a: phrase('See all games'),
};

/** A chat may have changed the address of a page that exists, which this then opens. */
export function showNotFound(gameIds: string[]): void {
  const address = intendedAddress(location.href, document.baseURI, [...gameIds, ...FOLDERS]);
  if (address) location.replace(address);
  for (const [selector, text] of Object.entries(TEXTS)) {
    document.querySelector(`main > ${selector}`)?.replaceChildren(t(text));
  }
  document.querySelector('main')?.removeAttribute('data-english');
}
