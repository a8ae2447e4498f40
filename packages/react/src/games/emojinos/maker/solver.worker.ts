import type { State } from '@games/emojinos';
import { slicesOf } from './slices.ts';

onmessage = ({ data }: MessageEvent<State>) => {
  const nextReport = slicesOf(data, 100);
  for (let isDone = false; !isDone;) {
    const report = nextReport();
    postMessage(report);
    isDone = report.type === 'verdict';
  }
};
