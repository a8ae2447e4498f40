import { expect, test, vi } from 'vitest';
import { wait } from '../testing/mount.fixture.tsx';
import { download } from './download.ts';

test('a file’s address outlasts the click by minutes, and is then revoked', () => {
  vi.spyOn(URL, 'createObjectURL').mockReturnValue('blob:file');
  const revokeObjectURL = vi.spyOn(URL, 'revokeObjectURL').mockReturnValue();
  const click = vi.spyOn(HTMLAnchorElement.prototype, 'click').mockReturnValue();
  download(document, new File(['x'], 'rules.txt'));
  expect(click.mock.contexts).toMatchObject([{ href: 'blob:file', download: 'rules.txt' }]);
  wait(60_000);
  expect(revokeObjectURL).not.toHaveBeenCalled();
  wait(600_000);
  expect(revokeObjectURL).toHaveBeenCalledExactlyOnceWith('blob:file');
});
