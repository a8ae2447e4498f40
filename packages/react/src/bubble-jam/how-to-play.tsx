import { lazy, type ReactElement } from 'react';
import { Help } from '../shared/frame/help.tsx';
import { Lazily } from '../shared/frame/lazily.tsx';

const Guide = /* @__PURE__ */ lazy(async () => ({ default: (await import('./guide.tsx')).Guide }));

export function HowToPlay(): ReactElement {
  return (
    <Help>
      <Lazily>
        <Guide />
      </Lazily>
    </Help>
  );
}
