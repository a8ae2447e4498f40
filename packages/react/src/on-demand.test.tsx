import { act, renderHook } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { onDemand } from './on-demand.ts';

test('calls wait for the code in their order, and run at once when it is here', async () => {
  const code = onDemand(async () => ({ name: 'code' }));
  const calls = [];
  for (const call of [1, 2]) code.run(({ name }) => calls.push(`${name} ${call}`));
  expect(calls).toEqual([]);
  await code.load();
  code.run(({ name }) => calls.push(`${name} 3`));
  expect(calls).toEqual(['code 1', 'code 2', 'code 3']);
});

test('the hook fetches nothing until it is needed', async () => {
  const fetch = vi.fn(async () => 'code');
  const { result, rerender } = renderHook(onDemand(fetch).use, { initialProps: false });
  expect(fetch).not.toHaveBeenCalled();
  await act(async () => rerender(true));
  expect(result.current).toBe('code');
});

test('a failed fetch drops the call, and is tried again at the next', async () => {
  const code = onDemand(vi.fn(async () => 'code').mockRejectedValueOnce(new Error('offline')));
  const callback = vi.fn();
  code.run(callback);
  code.run(callback);
  await code.load();
  expect(callback.mock.calls).toEqual([['code']]);
});
