import { InputError } from '@games/core';
import { download, type Translate } from '../../../kit/index.ts';

/** A text of 100 kB takes at most twice that in UTF-16, plus a byte order mark. */
const MAX_BYTES = 200_002;

/** Notepad saves UTF-16 too. With no byte order mark, the zero byte beside an arrow's `>` shows it. */
function encodingOf(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const zero = bytes.findIndex((byte, at) => byte === 0 && bytes[at ^ 1] === '>'.charCodeAt(0));
  if (zero < 0) return 'utf-8';
  return zero % 2 === 1 ? 'utf-16le' : 'utf-16be';
}

/** Throws `InputError` for a file that is empty, is too large, or is not text. */
export async function readTextFile(t: Translate, file: File): Promise<string> {
  const { name } = file;
  if (file.size > MAX_BYTES) {
    throw new InputError(t('{name} is larger than the 100 kB that rules may take.', { name }));
  }
  if (file.size === 0) throw new InputError(t('{name} is empty.', { name }));
  const bytes = new Uint8Array(await file.arrayBuffer());
  try {
    const text = new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
    if (!text.includes('\0')) return text;
  } catch {
    // Bytes that do not decode get the same message.
  }
  throw new InputError(t('{name} is not a text file. Save it as plain text, in UTF-8.', { name }));
}

export function saveTextFile(document: Document, name: string, text: string): void {
  download(document, new File([text], name, { type: 'text/plain;charset=utf-8' }));
}
