import { act } from '@testing-library/react';
import { vi } from 'vitest';

/** Lets time pass, with the promises and the fetched code that it brings. */
export async function pass(ms = 0) {
  await act(() => vi.dynamicImportSettled());
  // React renders only between these.
  for (let left = ms; left >= 0; left -= 250) {
    await act(() => vi.advanceTimersByTimeAsync(Math.min(left, 250)));
    await act(() => vi.dynamicImportSettled());
  }
}

/** An app's server. Set `delay` and `isDown` for the reads and the writes that follow. */
export function createBackend(items = new Map()) {
  const backend = {
    items,
    read: { delay: 0, isDown: false },
    write: { delay: 0, isDown: false },
    storage: {
      getItem: vi.fn((name) => answer(backend.read, () => items.get(name) ?? null)),
      setItem: vi.fn((name, text) => answer(backend.write, () => items.set(name, text))),
      removeItem: vi.fn(),
    },
    /** One of the values in the only item. */
    value: (name) => JSON.parse(JSON.parse([...items.values()][0]).values[name] ?? 'null'),
  };
  return backend;
}

async function answer({ delay, isDown }, operation) {
  if (delay > 0) await new Promise((resolve) => setTimeout(resolve, delay));
  if (isDown) throw new Error('The server is down.');
  return operation();
}
