import { rules, type Move } from '@games/2048';
import { median, report } from './report.ts';

const MOVES = 300_000;
const TURNS: Move[] = ['left', 'down', 'right', 'up'];

/** Whole games of the four directions in turn. Refused moves and new games cost time, uncounted. */
function movesPerSecond(round: number): number {
  const config = rules.parseConfig({});
  const startedAt = performance.now();
  let played = 0;
  for (let game = 0; played < MOVES; game++) {
    let state = rules.start(config, `${round} ${game}`);
    for (let turn = 0, refused = 0; refused < TURNS.length; turn++) {
      const step = rules.play(state, TURNS[turn % TURNS.length] ?? 'left');
      refused = step ? 0 : refused + 1;
      if (step) played++;
      state = step?.state ?? state;
    }
  }
  return (played / (performance.now() - startedAt)) * 1000;
}

export function rulesSpeed(): void {
  const rates = Array.from({ length: 5 }, (_, round) => movesPerSecond(round));
  report('rules.play on 4×4', median(rates), 'moves/s', { least: 200_000 });
}
