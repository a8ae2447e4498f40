import { expect, test } from 'vitest';
import { compile } from '../../../outside/src/compile.fixture.ts';
import { games } from '../game-list.ts';
import { htmlCode, reactCode } from './code.ts';
import { DEFAULT_OPTIONS } from './options.ts';

/** Every option differs from its default. */
const allOf = ({ id, sampleConfig }) => ({
  ...Object.fromEntries(Object.entries(DEFAULT_OPTIONS).map(([name, value]) => [name, !value])),
  game: id,
  seed: `{'a' & "b"}`,
  config: JSON.stringify(sampleConfig),
  language: 'ja',
  theme: 'dark',
  colour: '#2f6fd0',
  font: 'Georgia, serif',
  radius: '0px',
  width: 400,
  height: 500,
  saves: 'server',
  onMove: true,
  onGameOver: true,
});

/** The page's script, where the element and its slot are known to be there. */
function scriptOf(html) {
  const [, script] = /<script type="module">(.*?)<\/script>/s.exec(html);
  return `import "@games/react/elements";${script.replace(/querySelector\(.*?\)/g, '$&!')}`;
}

test('the code compiles, with no option and with all, and an element’s types are exact', () => {
  const written = games.flatMap((game) =>
    [{ ...DEFAULT_OPTIONS, game: game.id }, allOf(game)].flatMap((options) => [
      reactCode(game, options),
      scriptOf(htmlCode(game, options)),
    ]),
  );
  const mistakes = [
    'game.play("dig")',
    'game.config = { sise: 5 }',
    'game.controls = { undos: false }',
    'game.addEventListener("game-move", ({ detail }) => detail.moves)',
  ].map((line) => `// @ts-expect-error\n${line};`);
  const modules = [
    ...written,
    `import "@games/react/elements";
    const game = document.createElement("game-2048");
    game.play("left");
    game.addEventListener("click", ({ clientX }) => clientX);
    ${mistakes.join('\n')}`,
  ];
  expect(Object.values(compile({ ...modules })).join('')).toBe('');
});
