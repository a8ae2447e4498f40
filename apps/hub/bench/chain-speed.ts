import { rules, type Move } from '@games/emojinos';
import { median, report } from './report.ts';

const emoji = (index: number): string => String.fromCodePoint(0x1f400 + index);
const many = <T>(count: number, make: (index: number) => T): T[] =>
  Array.from({ length: count }, (_, index) => make(index));

function timeChain(lines: string[], board: string, move: Move): { ms: number; steps: number } {
  const state = rules.start(rules.parseConfig({ rules: lines.join('\n'), board }), '');
  let steps = 0;
  const times = many(5, () => {
    const startedAt = performance.now();
    steps = rules.play(state, move)?.effects.filter(({ type }) => type === 'rewrite').length ?? 0;
    return performance.now() - startedAt;
  });
  return { ms: median(times), steps };
}

const SQUARES = ['🟥', '🟧', '🟨', '🟩', '🟦', '🟪', '🟫'];

/** Each is eight variables long, and trades two of them. Like tiles match it and do not change. */
const shuffles = (count: number): string[] =>
  many(count, (index) => {
    const pattern = many(8, (place) => SQUARES[(place + 7 - (index % 7)) % 7] ?? '');
    return `${pattern.join('')} -> ${pattern.with(1 + (index % 6), pattern[0] ?? '').join('')}`;
  });

const meadow = (tile: (cell: number) => string): string =>
  many(44, (y) => many(45, (x) => tile(y * 45 + x)).join('')).join('\n');

export function chainSpeed(): void {
  // A flame runs along five rows at once, a cell a step, and leaves tiles that other rules want.
  const idle = many(48, (index) => `🍂 ${emoji(index)} 🟥 -> . 🟥 .`);
  const burning = ['vertical 🔥 🪵 -> 🔥 🔥', 'right 🔥 🌱 -> 🍂 🔥'];
  const forest = many(5, () => `🪵${'🌱'.repeat(199)}`).join('\n');
  const fire = timeChain([...idle, ...burning], forest, { tile: '🔥', x: 0, y: -1 });
  report('Emojinos: a step, 50 rules and 1,000 tiles', fire.ms / fire.steps, 'ms', { most: 2 });

  const move = { tile: emoji(0), x: 22, y: -1 };
  const spread = `${emoji(0)} 🌱 -> ${emoji(0)} ${emoji(0)}`;
  const ageing = many(199, (index) => `${emoji(index)} -> ${emoji(index + 1)}`);
  const decoys = many(498, (index) => `🟥🟧🟨🟩🟦🟪🟫${emoji(index % 60)} -> ........`);
  const hostile = {
    // 498 long rules never fire, while the last fills the board.
    runaway: timeChain([...decoys, '🔥 . -> 🔥 🔥'], '', { tile: '🔥', x: 0, y: 0 }),
    // One tile takes over all 1,980, and each later step then rewrites them all.
    rewriting: timeChain(
      [spread, ...shuffles(300), ...ageing],
      meadow(() => '🌱'),
      move,
    ),
    // Hardly two lines of tiles are alike, and most tiles move at every step.
    churning: timeChain(
      [...many(499, () => '🟥🟧🟨🟥🟦🟪🟥🟥 -> ........'), '🟥 🟧 🟨 -> 🟧 🟨 🟥'],
      meadow((cell) => emoji(((cell * cell) % 1009) % 60)),
      move,
    ),
  };
  for (const [name, { ms, steps }] of Object.entries(hostile)) {
    report(`Emojinos: a ${name} chain of ${steps} steps`, ms, 'ms', { most: 250 });
  }
}
