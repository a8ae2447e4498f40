// Packed text is the format's number, the length of the data, and the data, separated by full stops.
// The data is deflated, and in base64url. Its checksum shows a change, and the length a cut.
import { InputError } from '@games/core';
import { NewerFormatError } from '@games/core/kit';

const FORMAT = 1;
const MAX_BYTES = 16_000_000;
const CHUNK_SIZE = 1024;

type Bytes = Uint8Array<ArrayBuffer>;

export const altered = (cause?: unknown): InputError =>
  new InputError('It was changed on its way. Ask for it again.', { cause });

export const newerFormat = (): InputError =>
  new NewerFormatError('It is from a newer release. Reload to get that one.');

export async function pack(bytes: Bytes): Promise<string> {
  const packing = new Response(bytes).body?.pipeThrough(new CompressionStream('deflate'));
  const packed = new Uint8Array(await new Response(packing).arrayBuffer());
  const base64 = btoa(Array.from(packed, (byte) => String.fromCharCode(byte)).join(''));
  const data = base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  return `${FORMAT}.${data.length}.${data}`;
}

/** Ignores whatever follows the data. Throws an `InputError` that names the cause. */
export async function unpack(text: string): Promise<Bytes> {
  const [, format, length, rest = ''] = /^(\d+)(?:\.(\d+)\.(.*))?/s.exec(text) ?? [];
  if (Number(format) > FORMAT) throw newerFormat();
  if (length === undefined && !/^(1(\.\d*)?)?\W*$/.test(text)) throw altered();
  const arrived = rest.replace(/(?:%[\dA-F]{2}|[^\w-]){1,12}$/i, '').length;
  if (length === undefined || arrived < Number(length)) {
    const count = length ? `: ${arrived} of its ${length} characters arrived` : '';
    throw new InputError(`It was cut short${count}. Ask for the whole of it.`);
  }

  const data = rest.slice(0, Number(length));
  if (Number(format) !== FORMAT || /[^\w-]/.test(data)) throw altered();
  try {
    return await inflate(atob(data.replaceAll('-', '+').replaceAll('_', '/')));
  } catch (error) {
    throw error instanceof InputError ? error : altered(error);
  }
}

/** Feeds the bytes in small pieces, so that it can stop as soon as too many come out. */
async function inflate(packed: string): Promise<Bytes> {
  let [read, size] = [0, 0];
  const pieces = new ReadableStream<BufferSource>({
    pull(controller) {
      const piece = packed.slice(read, (read += CHUNK_SIZE));
      if (piece) controller.enqueue(Uint8Array.from(piece, (character) => character.charCodeAt(0)));
      else controller.close();
    },
  });
  const reader = pieces.pipeThrough(new DecompressionStream('deflate')).getReader();
  const parts: BlobPart[] = [];
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    size += part.value.length;
    if (size > MAX_BYTES) {
      void reader.cancel().catch(() => undefined);
      throw new InputError(`It unpacks to more than ${MAX_BYTES / 1e6} MB, which is the limit.`);
    }
    parts.push(part.value);
  }
  return new Uint8Array(await new Blob(parts).arrayBuffer());
}

export const packJson = (value: unknown): Promise<string> =>
  pack(new TextEncoder().encode(JSON.stringify(value)));

export function jsonIn(bytes: Uint8Array): unknown {
  try {
    return JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes));
  } catch (error) {
    throw altered(error);
  }
}
