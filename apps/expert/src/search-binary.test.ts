import { expect, test } from 'vitest';
import { compile } from './compile.ts';

test('the package has the search as it is now. After changing it, run `pnpm generate`', async () => {
  const base64 = Buffer.from(await compile('search')).toString('base64');
  await expect(
    `// Compiled from apps/expert/assembly/search.ts by \`pnpm generate\`.
export const SEARCH_BINARY: string = [
${base64.replace(/.{1,92}/g, "  '$&',\n")}].join('');
`,
  ).toMatchFileSnapshot('../../../packages/2048/src/expert/search-binary.ts');
});
