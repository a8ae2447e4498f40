// Writes the code that shows a game with the chosen options: a React module, or plain HTML.
import type { GameEntry } from '../game-list.ts';
import { CALLBACKS, propsOf, type Callback, type EmbedOptions } from './options.ts';

/** Each callback's DOM event, and what the sample takes of its argument. */
const SAMPLES: Record<Callback, [event: string, field: string]> = {
  onMove: ['game-move', 'move'],
  onGameOver: ['game-over', 'score'],
  onChange: ['game-change', 'record'],
  onEvent: ['game-event', 'type'],
};

const STORAGE = `{
  async getItem(name) {
    const reply = await fetch(\`/api/saves/\${name}\`);
    if (reply.status === 404) return null;
    if (!reply.ok) throw new Error(reply.statusText);
    return reply.text();
  },
  async setItem(name, body) {
    const reply = await fetch(\`/api/saves/\${name}\`, { method: "PUT", body });
    if (!reply.ok) throw new Error(reply.statusText);
  },
};`;

/** A game that was added to the hub has no element, and no style sheet of its own. */
export const isBuiltIn = ({ id, module }: GameEntry): boolean => module === `@games/react/${id}`;

const lines = (...all: (string | false)[]): string =>
  all.filter((line) => line !== false).join('\n');
const indent = (text: string): string => text.replace(/^(?=.)/gm, '  ');

/** A value as JavaScript. Nesting that is deeper than any config's is cut off. */
function literal(value: unknown, depth = 0): string {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  if (depth > 4) return '{}';
  if (Array.isArray(value)) return `[${value.map((item) => literal(item, depth + 1)).join(', ')}]`;
  const fields = Object.entries(value).map(
    ([key, item]) =>
      `${/^[a-z]\w*$/i.test(key) ? key : JSON.stringify(key)}: ${literal(item, depth + 1)}`,
  );
  if (fields.join().length > 56) return lines('{', indent(`${fields.join(',\n')},`), '}');
  return fields.length > 0 ? `{ ${fields.join(', ')} }` : '{}';
}

function jsxAttribute([name, value]: [string, unknown]): string {
  if (value === true) return name;
  // Between JSX's own quotes, there is no escape, and an ampersand begins an entity.
  if (typeof value === 'string' && /^[\w -]*$/.test(value)) return `${name}="${value}"`;
  return `${name}={${literal(value)}}`;
}

export function reactCode(game: GameEntry, options: EmbedOptions): string {
  const { component, module } = game;
  const { language, saves, hasEndText } = options;
  const [isTranslated, isOnServer] = [language !== 'en', saves === 'server'];
  // A named export holds one game's phrases alone.
  const own = component.charAt(0).toLowerCase() + component.slice(1);
  const locale = isBuiltIn(game) ? `{ ${own} as ${language} }` : language;
  const attributes = lines(
    ...Object.entries(propsOf(options).props).map(jsxAttribute),
    isTranslated && `locale={${language}}`,
    isOnServer && 'storage={storage}\nonError={console.error}',
    ...CALLBACKS.filter((name) => options[name]).map((name) => {
      const [, field] = SAMPLES[name];
      return `${name}={({ ${field} }) => console.log(${field})}`;
    }),
    hasEndText && 'renderEnd={({ score }) => <p>★ {score}</p>}',
  );
  return lines(
    isOnServer && 'import type { GameStorage } from "@games/react";',
    `import { ${component} } from "${module}";`,
    `import "${isBuiltIn(game) ? module : '@games/react/styles'}.css";`,
    isTranslated && `import ${locale} from "@games/react/locales/${language}";`,
    '',
    isOnServer && `const storage: GameStorage = ${STORAGE}\n`,
    'export function Game() {',
    indent(lines('return (', indent(lines(`<${component}`, indent(attributes), '/>')), ');')),
    '}',
    '',
  );
}

const kebab = (name: string): string =>
  name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);

function htmlAttribute([name, value]: [string, unknown]): string {
  if (value === true) return kebab(name);
  const text = typeof value === 'string' ? value : JSON.stringify(value);
  const quote = text.includes('"') ? "'" : '"';
  const escaped = text.replaceAll('&', '&amp;').replaceAll(quote, `&#${quote.charCodeAt(0)};`);
  return `${kebab(name)}=${quote}${escaped}${quote}`;
}

export function htmlCode({ id }: GameEntry, options: EmbedOptions): string {
  const { language, saves, hasEndText } = options;
  const { style, ...props } = propsOf(options).props;
  const tag = `game-${id}`;
  const declarations = Object.entries(style).map(
    ([name, value]) => `${kebab(name)}: ${typeof value === 'number' ? `${value}px` : value};`,
  );
  // Not in a style sheet, where a bundler may rewrite `light-dark()` so that it no longer works.
  const inline =
    declarations.length > 2
      ? lines('', indent(lines(...declarations)), '')
      : declarations.join(' ');
  const attributes = Object.entries({ lang: language, ...props, style: inline }).map(htmlAttribute);
  const listener = (event: string, statement: string): string =>
    `game.addEventListener("${event}", ({ detail }) => {\n  ${statement};\n});`;
  const script = lines(
    saves === 'server' && `game.storage = ${STORAGE}`,
    saves === 'server' && listener('game-error', 'console.error(detail)'),
    ...CALLBACKS.filter((name) => options[name]).map((name) => {
      const [event, field] = SAMPLES[name];
      return listener(event, `console.log(detail.${field})`);
    }),
    hasEndText &&
      listener('game-end-shown', 'game.querySelector("p").textContent = `★ ${detail.score}`'),
  );
  return lines(
    `<${tag}`,
    indent(lines(...attributes)),
    '>',
    hasEndText && '  <p slot="end"></p>',
    `</${tag}>`,
    // It comes first, so that the game has its storage when it starts.
    script !== '' &&
      lines(
        '<script type="module">',
        indent(lines(`const game = document.querySelector("${tag}");`, script)),
        '</script>',
      ),
    '<script type="module" src="/games/elements.js"></script>',
    '',
  );
}
