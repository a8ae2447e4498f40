import { expect, test } from 'vitest';
import { createActor } from 'xstate';
import { chartOf, delaysOf } from './chart.ts';
import { toMermaid } from './mermaid.ts';

const GAMES = {
  2048: await import('@games/2048'),
  Dig: await import('@games/dig'),
  'Bubble Jam': await import('@games/bubble-jam'),
  Emojinos: await import('@games/emojinos'),
};

const INTRODUCTION = `# Statecharts

These are drawn from the machines by the code behind the [inspector](inspector.md)'s \`Copy as Mermaid\`. A test fails when one is stale, and \`pnpm generate\` writes them again. Emojinos' delays are those of its slow pace.
`;

test('docs/charts.md shows each machine as it is. If not, run `pnpm generate`', async () => {
  const sections = Object.entries(GAMES).map(([name, { machine }]) => {
    const { context } = createActor(machine).getSnapshot();
    const chart = toMermaid(chartOf(machine.root, delaysOf(machine, context)));
    return `## ${name}\n\n\`\`\`mermaid\n${chart}\`\`\`\n`;
  });
  await expect([INTRODUCTION, ...sections].join('\n')).toMatchFileSnapshot(
    '../../../../../docs/charts.md',
  );
});
