// Packed text is the format's number, the length of the data, and the data, separated by full stops.
// The data is deflated. Its checksum shows a change, and the length a cut.
// Storage and files hold format 1, in base64url. Links hold format 2, in base 62, since chats take
// `_` for emphasis, join `--` into a dash, and end a link before either.
import { InputError } from '@games/core';
import { NewerFormatError } from '@games/core/kit';
import { t } from '../translate.ts';

const [STORED_FORMAT, LINK_FORMAT] = [1, 2];
const DIGITS = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';
/** 43 digits hold 32 bytes, with almost no waste. */
const [BLOCK_DIGITS, BLOCK_BYTES] = [43, 32];
const MAX_BYTES = 16_000_000;
const CHUNK_SIZE = 1024;

type Bytes = Uint8Array<ArrayBuffer>;

export const altered = (cause?: unknown): InputError =>
  new InputError(t('It was changed on its way. Ask for it again.'), { cause });

export const newerFormat = (): InputError =>
  new NewerFormatError(t('It is from a newer release. Reload to get that one.'));

export async function pack(bytes: Bytes): Promise<string> {
  const packing = new Response(bytes).body?.pipeThrough(new CompressionStream('deflate'));
  const packed = new Uint8Array(await new Response(packing).arrayBuffer());
  const base64 = btoa(Array.from(packed, (byte) => String.fromCharCode(byte)).join(''));
  const data = base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  return `${STORED_FORMAT}.${data.length}.${data}`;
}

/** Turns what `pack` returns into the format for links. */
export function forLink(packed: string): string {
  const data = toBase62(fromBase64url(packed.slice(packed.lastIndexOf('.') + 1)));
  return `${LINK_FORMAT}.${data.length}.${data}`;
}

// These have bytes as `atob` returns them, one to a character.

const fromBase64url = (data: string): string =>
  atob(data.replaceAll('-', '+').replaceAll('_', '/'));

const toBase62 = (bytes: string): string =>
  bytes.replace(new RegExp(`.{1,${BLOCK_BYTES}}`, 'gs'), (block) => {
    const codes = Array.from(block, (byte) => byte.charCodeAt(0));
    const count = Math.ceil((block.length * BLOCK_DIGITS) / BLOCK_BYTES);
    return rebase(codes, 256n, 62n, count)
      .map((digit) => DIGITS[digit])
      .join('');
  });

const fromBase62 = (data: string): string =>
  data.replace(new RegExp(`.{1,${BLOCK_DIGITS}}`, 'g'), (block) => {
    const digits = Array.from(block, (digit) => DIGITS.indexOf(digit));
    const count = Math.floor((block.length * BLOCK_BYTES) / BLOCK_DIGITS);
    return String.fromCharCode(...rebase(digits, 62n, 256n, count));
  });

/** Writes a number with `count` digits of another base. The highest digit is first in both. */
function rebase(digits: number[], from: bigint, to: bigint, count: number): number[] {
  let value = digits.reduce((sum, digit) => sum * from + BigInt(digit), 0n);
  const written: number[] = [];
  for (; written.length < count; value /= to) written.push(Number(value % to));
  return written.reverse();
}

/**
 * Reads either format. It ignores signs that the format does not use, and whatever follows the data.
 * Throws an `InputError` that names the cause.
 */
export async function unpack(text: string): Promise<Bytes> {
  const [, format, length, rest = ''] = /^(\d+)(?:\.(\d+)\.(.*))?/s.exec(text) ?? [];
  if (Number(format) > LINK_FORMAT) throw newerFormat();
  if (length === undefined && !/^([12](\.\d*)?)?[\W_]*$/.test(text)) throw altered();
  const isLink = Number(format) === LINK_FORMAT;
  const data = rest.replace(isLink ? /[\W_]/g : /[^\w-]/g, '').slice(0, Number(length));
  if (length === undefined || data.length < Number(length)) {
    throw new InputError(
      length
        ? t(
            'It was cut short: {count} of its {length} characters arrived. Ask for the whole of it.',
            { count: String(data.length), length },
          )
        : t('It was cut short. Ask for the whole of it.'),
    );
  }

  if (!isLink && Number(format) !== STORED_FORMAT) throw altered();
  try {
    return await inflate(isLink ? fromBase62(data) : fromBase64url(data));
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
  const parts: Bytes[] = [];
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    size += part.value.length;
    if (size > MAX_BYTES) {
      void reader.cancel().catch(() => undefined);
      throw new InputError(
        t('It unpacks to more than {most} MB, which is the limit.', { most: MAX_BYTES / 1e6 }),
      );
    }
    parts.push(part.value);
  }
  // A `Blob` would join them by a round trip to the browser's main process.
  const bytes = new Uint8Array(size);
  let offset = 0;
  for (const part of parts) {
    bytes.set(part, offset);
    offset += part.length;
  }
  return bytes;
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
