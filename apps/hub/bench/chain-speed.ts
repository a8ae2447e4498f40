import { rules, type Move } from '@games/emojinos';
import { median, report } from './report.ts';

const emoji = (index: number): string => String.fromCodePoint(0x1f400 + index);
const many = (count: number, rule: (index: number) => string): string[] =>
  Array.from({ length: count }, (_, index) => rule(index));

function timeChain(lines: string[], board: string, move: Move): { ms: number; steps: number } {
  const state = rules.start(rules.parseConfig({ rules: lines.join('\n'), board }), '');
  let steps = 0;
  const times = Array.from({ length: 3 }, () => {
    const startedAt = performance.now();
    steps = rules.play(state, move)?.effects.filter(({ type }) => type === 'rewrite').length ?? 0;
    return performance.now() - startedAt;
  });
  return { ms: median(times), steps };
}

export function chainSpeed(): void {
  // A flame runs along five rows at once, a cell a step, and leaves tiles that other rules want.
  const idle = many(48, (index) => `🍂 ${emoji(index)} 🟥 -> . 🟥 .`);
  const burning = ['vertical 🔥 🪵 -> 🔥 🔥', 'right 🔥 🌱 -> 🍂 🔥'];
  const forest = many(5, () => `🪵${'🌱'.repeat(199)}`).join('\n');
  const fire = timeChain([...idle, ...burning], forest, { tile: '🔥', x: 0, y: -1 });
  report('Emojinos: a step, 50 rules and 1,000 tiles', fire.ms / fire.steps, 'ms', { most: 2 });

  // A flame turns 1,980 tiles into one kind, and each later step then rewrites them all.
  const decoys = many(300, () => '🟥🟧🟨🟩🟦🟪🟫🟥 -> 🟥🟧🟨🟩🟦🟪🟫🟥');
  const spread = `${emoji(0)} 🌱 -> ${emoji(0)} ${emoji(0)}`;
  const ageing = many(199, (index) => `${emoji(index)} -> ${emoji(index + 1)}`);
  const meadow = many(44, () => '🌱'.repeat(45)).join('\n');
  const hostile = timeChain([...decoys, spread, ...ageing], meadow, {
    tile: emoji(0),
    x: 22,
    y: -1,
  });
  report(`Emojinos: a hostile chain of ${hostile.steps} steps`, hostile.ms, 'ms', { most: 250 });
}
