import { readdirSync, readFileSync } from 'node:fs';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { compile, OPTIONS } from './compile.fixture.ts';
import { ROOT } from './gather.ts';

const read = (path) => JSON.parse(readFileSync(`${ROOT}/${path}`, 'utf8'));
const PACKAGES = readdirSync(`${ROOT}/packages`).map((folder) => ({
  folder,
  ...read(`packages/${folder}/package.json`),
}));
const ENTRIES = PACKAGES.flatMap(({ folder, name, exports }) =>
  Object.entries(exports).map(([path, { '@games/source': source }]) => ({
    name: name + path.slice(1),
    file: source?.endsWith('.ts') && `${ROOT}/packages/${folder}/${source}`,
  })),
);

test('docs/exports.md lists every export. After adding one, run `pnpm generate`', async () => {
  const program = ts.createProgram(
    ENTRIES.flatMap(({ file }) => file || []),
    OPTIONS,
  );
  const checker = program.getTypeChecker();
  const sections = ENTRIES.map(({ name, file }) => {
    const symbols = file
      ? checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file)))
      : [];
    const isValue = (symbol) =>
      !ts.isTypeOnlyImportOrExportDeclaration(symbol.declarations[0]) &&
      (symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol).flags &
        ts.SymbolFlags.Value;
    const list = (kind, some) =>
      some.length > 0
        ? `  - ${kind}: ${some
            .map((symbol) => `\`${symbol.name}\``)
            .sort()
            .join(', ')}\n`
        : '';
    return `- \`${name}\`\n${list('Values', symbols.filter(isValue))}${list(
      'Types',
      symbols.filter((symbol) => !isValue(symbol)),
    )}`;
  });
  const introduction =
    '# Exports\n\nWhat a release lists here stays in every later one. A test compares this list with the packages.\n\n';
  await expect(introduction + sections.join('')).toMatchFileSnapshot(`${ROOT}/docs/exports.md`);
});

test('the root package offers the same entries, with the same dependencies', () => {
  const root = read('package.json');
  expect(Object.keys(root.exports).sort()).toEqual(
    ENTRIES.map(({ name }) => name.replace('@games', '.')).sort(),
  );
  const needed = PACKAGES.flatMap(({ dependencies }) => Object.keys(dependencies)).filter(
    (name) => !name.startsWith('@games/'),
  );
  expect(Object.keys(root.dependencies).sort()).toEqual([...new Set(needed)].sort());
});

test('the examples in the docs type-check', () => {
  const pages = [
    'README.md',
    ...readdirSync(`${ROOT}/docs`)
      .filter((name) => name.endsWith('.md'))
      .map((name) => `docs/${name}`),
  ];
  const examples = pages.flatMap((page) =>
    [...readFileSync(`${ROOT}/${page}`, 'utf8').matchAll(/^```tsx?\n(.*?)^```/gms)].map(
      ([, code], index) => [`${page.replaceAll('/', '-')}-${index + 1}`, code],
    ),
  );
  expect(Object.values(compile(Object.fromEntries(examples))).join('')).toBe('');
  expect(examples.length).toBeGreaterThanOrEqual(8);
});
