import asc from 'assemblyscript/asc';
import { join } from 'node:path';

/** Compiles a file of `assembly/` to WebAssembly. */
export async function compile(name: 'learn' | 'search'): Promise<Uint8Array<ArrayBuffer>> {
  let binary = new Uint8Array();
  const flags = '-O3 --noAssert --runtime stub --enable simd --outFile binary'.split(' ');
  const { error } = await asc.main(
    [`${name}.ts`, '--baseDir', join(import.meta.dirname, '../assembly'), ...flags],
    {
      stderr: process.stderr,
      writeFile(_, contents) {
        binary = Uint8Array.from(contents as Uint8Array);
      },
    },
  );
  if (error) throw error;
  return binary;
}
