// A link's fragment never reaches a server. It is "config=", the format's number, a full stop, and
// the config's JSON, deflated and in base64url.

const FORMAT = 1;
const PREFIX = '#config=';
const MAX_LINK_LENGTH = 200_000;
const MAX_BYTES = 2_000_000;
const CHUNK = 1024;

const DAMAGED = 'It was cut short or changed on its way. Ask for the whole link again.';

export async function packConfig(config: unknown): Promise<string> {
  const packing = new Response(JSON.stringify(config)).body?.pipeThrough(
    new CompressionStream('deflate'),
  );
  const bytes = new Uint8Array(await new Response(packing).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  const text = base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  if (text.length > MAX_LINK_LENGTH) throw new Error('This is too much to fit in a link.');
  return `${PREFIX}${FORMAT}.${text}`;
}

/** Gives nothing for a fragment of another kind. It throws an error that tells the cause. */
export async function unpackConfig(hash: string): Promise<object | undefined> {
  if (!hash.startsWith(PREFIX)) return undefined;
  if (hash.length > 2 * MAX_LINK_LENGTH)
    throw new Error('It is longer than any that the hub makes.');
  // Mail and chat apps wrap long links, and a sentence's last marks stick to them.
  const tidy = hash.slice(PREFIX.length).replaceAll(/%(?:20|0A|0D|C2%A0|E2%80%8B)|\s/gi, '');
  const [, format, text] = /^(\d+)\.([\w-]*)/.exec(tidy) ?? [];
  if (Number(format) > FORMAT)
    throw new Error('It is from a newer release. Reload to get that one.');
  if (Number(format) !== FORMAT || !text) throw new Error(DAMAGED);

  let config: unknown;
  try {
    config = JSON.parse(await inflate(atob(text.replaceAll('-', '+').replaceAll('_', '/'))));
  } catch (error) {
    throw error instanceof RangeError ? error : new Error(DAMAGED, { cause: error });
  }
  if (typeof config !== 'object' || config === null) throw new Error(DAMAGED);
  return config;
}

/** Feeds the bytes in small pieces, so that it can stop as soon as too many come out. */
async function inflate(packed: string): Promise<string> {
  let [read, size] = [0, 0];
  const pieces = new ReadableStream<BufferSource>({
    pull(controller) {
      const piece = packed.slice(read, (read += CHUNK));
      if (piece) controller.enqueue(Uint8Array.from(piece, (character) => character.charCodeAt(0)));
      else controller.close();
    },
  });
  const reader = pieces.pipeThrough(new DecompressionStream('deflate')).getReader();
  const parts: BlobPart[] = [];
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    size += part.value.length;
    if (size > MAX_BYTES) throw new RangeError(`It holds more than ${MAX_BYTES / 1e6} MB.`);
    parts.push(part.value);
  }
  return new Blob(parts).text();
}
