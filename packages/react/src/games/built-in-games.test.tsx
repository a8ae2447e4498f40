import { readdirSync, readFileSync } from 'node:fs';
import { format } from 'prettier';
import { expect, test } from 'vitest';

const GAMES = readdirSync(import.meta.dirname, { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name);

/** The `StoredKind`s with merge rules that the modules of a game's folder export. */
async function mergedKindsOf(game) {
  const folder = `${import.meta.dirname}/${game}`;
  const files = readdirSync(folder, { recursive: true })
    .filter((name) => /(?<!test|fixture)\.tsx?$/.test(name))
    .filter((name) => /StoredKind|progressKind/.test(readFileSync(`${folder}/${name}`, 'utf8')));
  const modules = await Promise.all(files.map((name) => import(`${folder}/${name}`)));
  return modules
    .flatMap(Object.values)
    .flatMap(({ id, merge }) => (merge ? { id, merge } : []))
    .sort((a, b) => (a.id < b.id ? -1 : 1));
}

test('storage/built-in-games.ts has every version and merge rule. If not, run `pnpm generate`', async () => {
  const games = [];
  for (const id of GAMES) {
    const { rules } = await import(`../../../${id}/src/index.ts`);
    games.push({ id, version: rules.version, stored: await mergedKindsOf(id) });
  }
  const source = `// Written by \`pnpm generate\` from each game's rules and its exported \`StoredKind\`s, so that an
// import knows them without loading any game's code.
export const BUILT_IN_GAMES = ${JSON.stringify(games)} as const;`;
  await expect(
    await format(source, { parser: 'typescript', singleQuote: true, printWidth: 100 }),
  ).toMatchFileSnapshot('../storage/built-in-games.ts');
});
