import { games } from '../src/game-list.ts';

interface Page {
  title: string;
  description: string;
  head?: string;
  body: string;
}

const SITE = 'Game Hub';

const app = (page: string): string => `
    <div id="app" data-page="${page}"></div>
    <noscript><p class="hub-message">${SITE} needs JavaScript. Switch it on, then reload.</p></noscript>
    <script type="module" src="/src/main.tsx"></script>`;

// It is served at any depth, so it cannot find the site's root by a relative address.
const notFound = (basePath: string): Page => ({
  title: `Page not found · ${SITE}`,
  description: 'There is no page at this address.',
  head: `<base href="${encodeURI(basePath.replace(/\/?$/, '/'))}" />`,
  body: `
    <main class="hub-message" data-english>
      <p class="hub-404" aria-hidden="true"><span>4</span><span></span><span>4</span></p>
      <h1>Page not found</h1>
      <p>There is no page at this address. It may have been mistyped, or cut short.</p>
      <a class="hub-button" href="./">See all games</a>
    </main>
    <script type="module" src="/src/main.tsx"></script>`,
});

/** Where the site is hosted, and where its score server is, if that is elsewhere. */
export interface Site {
  basePath: string;
  scoresUrl?: string;
}

/** The API's address, or empty. A score server that serves the hub replaces it with its own. */
function apiOf(scoresUrl = ''): string {
  if (scoresUrl === '') return '';
  if (!/^https?:\/\//.test(scoresUrl) || !URL.canParse(scoresUrl)) {
    throw new Error(`SCORES_URL must be an http:// or https:// address, but is "${scoresUrl}".`);
  }
  return new URL('api/', scoresUrl.replace(/(\/api)?\/?$/, '/')).href;
}

function renderFor(api: string, { title, description, head = '', body }: Page): string {
  return `<!doctype html>
<html lang="en" class="gh">
  <head>
    <meta charset="utf-8" />${head}
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <meta name="description" content="${description}" />
    <meta name="score-server" content="${api}" />
    <title>${title}</title>
    <meta name="theme-color" media="(prefers-color-scheme: light)" content="#f6f1e7" />
    <meta name="theme-color" media="(prefers-color-scheme: dark)" content="#16171d" />
    <link rel="icon" href="/icon.svg" />
    <link rel="apple-touch-icon" href="/apple-touch-icon.png" />
    <link rel="manifest" href="/manifest.webmanifest" />
    <link rel="stylesheet" href="/src/styles/index.css" />
    <script src="/theme.js"></script>
  </head>
  <body>${body}
  </body>
</html>
`;
}

/** Every HTML file of the site, by its path. */
export function htmlFiles({ basePath, scoresUrl }: Site): Map<string, string> {
  const render = renderFor.bind(null, apiOf(scoresUrl));
  const description = 'Small, well-made games that run in your browser.';
  return new Map([
    ['index.html', render({ title: SITE, description, body: app('home') })],
    ['404.html', render(notFound(basePath))],
    [
      'calendar/index.html',
      render({
        title: `Calendar · ${SITE}`,
        description: 'Your daily challenges and their medals, and past days to practise.',
        body: app('calendar'),
      }),
    ],
    [
      'move/index.html',
      render({
        title: `Move your progress · ${SITE}`,
        description: 'Take your streak, stars and bests to another device, with no account.',
        body: app('move'),
      }),
    ],
    [
      'embed/index.html',
      render({
        title: `Embed · ${SITE}`,
        description: 'Put any of the games in your own React app.',
        body: app('embed'),
      }),
    ],
    [
      'history/index.html',
      render({
        title: `History · ${SITE}`,
        description: 'Your finished games, with their statistics and replays.',
        body: app('history'),
      }),
    ],
    [
      'scores/index.html',
      render({
        title: `Leaderboards · ${SITE}`,
        description: 'The best scores, each proved by its replay.',
        body: app('scores'),
      }),
    ],
    ...games.map(({ id, name, tagline }): [string, string] => [
      `${id}/index.html`,
      render({ title: `${name} · ${SITE}`, description: tagline, body: app(id) }),
    ]),
  ]);
}
