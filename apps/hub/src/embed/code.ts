import type { GameEntry } from '../games/entry.ts';
import type { EmbedProps } from './choices.ts';

/** A value as JavaScript. Only as much is written out as a config can hold. */
function literal(value: unknown, depth = 0): string {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  if (depth > 4) return '{}';
  if (Array.isArray(value)) return `[${value.map((item) => literal(item, depth + 1)).join(', ')}]`;
  const fields = Object.entries(value).map(
    ([key, item]) =>
      `${/^[a-z]\w*$/i.test(key) ? key : JSON.stringify(key)}: ${literal(item, depth + 1)}`,
  );
  return fields.length > 0 ? `{ ${fields.join(', ')} }` : '{}';
}

function attribute([name, value]: [string, unknown]): string {
  if (value === true) return name;
  // Between JSX's own quotes, there is no escape, and an ampersand begins an entity.
  if (typeof value === 'string' && /^[\w -]*$/.test(value)) return `${name}="${value}"`;
  return `${name}={${literal(value)}}`;
}

/** A module that shows the game with these props. */
export function codeFor(game: GameEntry, props: EmbedProps): string {
  const { id, component, module = `@games/react/${id}` } = game;
  return [
    `import { ${component} } from "${module}";`,
    'import "@games/react/styles.css";',
    '',
    'export function Game() {',
    '  return (',
    `    <${component}`,
    ...Object.entries(props).map((prop) => `      ${attribute(prop)}`),
    '      onGameOver={({ score }) => console.log(score)}',
    '    />',
    '  );',
    '}',
    '',
  ].join('\n');
}
