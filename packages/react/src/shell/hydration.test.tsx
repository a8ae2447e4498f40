import { act } from '@testing-library/react';
import { StrictMode } from 'react';
import { hydrateRoot } from 'react-dom/client';
import { renderToString } from 'react-dom/server';
import { describe, expect, test, vi } from 'vitest';
import { Game2048 } from '../games/2048/index.ts';
import { BubbleJam } from '../games/bubble-jam/index.ts';
import { Dig } from '../games/dig/index.ts';
import { Emojinos } from '../games/emojinos/index.ts';

describe.each([Game2048, Dig, BubbleJam, Emojinos])('game %#', (Game) => {
  test.each([{}, { seed: 'a', storageKey: 'test' }])(
    'hydrates with no warning, given %j',
    (props) => {
      const warn = vi.spyOn(console, 'error');
      const onActor = vi.fn();
      const page = (
        <StrictMode>
          <Game {...props} onActor={onActor} />
        </StrictMode>
      );
      const container = document.createElement('div');
      container.innerHTML = renderToString(page);
      let root;
      act(() => void (root = hydrateRoot(container, page, { onRecoverableError: warn })));
      expect(container.firstElementChild.dataset.state).toBe('idle');
      expect([warn.mock.calls, new Set(onActor.mock.calls.flat()).size]).toEqual([[], 1]);
      act(() => root.unmount());
    },
  );
});
