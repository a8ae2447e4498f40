// The file of weights is gzipped. It starts with three big-endian numbers of 32 bits: its version, how
// many points a step of weight is (a float), and the length of the gaps in bytes. Then comes each
// weight's gap, which is how many features were skipped before it, and then each weight in steps,
// with its sign in the lowest bit. Both are LEB128 numbers.

const VERSION = 1;
const HEADER_BYTES = 12;
/** What progress is counted against if the server gives no length. */
const MOST_BYTES = 8_000_000;

declare const process: { getBuiltinModule(id: 'fs'): { openAsBlob(url: URL): Promise<Blob> } };

/** Node cannot fetch a file. */
const open = async (url: URL): Promise<Response> =>
  url.protocol === 'file:'
    ? new Response(await process.getBuiltinModule('fs').openAsBlob(url))
    : fetch(url);

export async function download(url: URL, onProgress?: (share: number) => void): Promise<DataView> {
  const { ok, status, headers, body } = await open(url);
  if (!ok || !body) throw new Error(`The server answered ${status}.`);

  const total = Number(headers.get('content-length') ?? MOST_BYTES);
  let received = 0;
  const counter = new TransformStream<Uint8Array<ArrayBuffer>, BufferSource>({
    transform(chunk, controller) {
      received += chunk.length;
      onProgress?.(Math.min(received / total, 1));
      controller.enqueue(chunk);
    },
    flush: () => onProgress?.(1),
  });
  const unzipped = body.pipeThrough(counter).pipeThrough(new DecompressionStream('gzip'));
  return new DataView(await new Response(unzipped).arrayBuffer());
}

/** Gives each weight to `set`, and returns how many points a step is. */
export function decode(file: DataView, set: (feature: number, weight: number) => void): number {
  if (file.getUint32(0) !== VERSION) throw new Error(`The file is not of version ${VERSION}.`);

  const gaps = { at: HEADER_BYTES };
  const weights = { at: HEADER_BYTES + file.getUint32(8) };
  const step = file.getFloat32(4);
  if (!(step > 0 && weights.at < file.byteLength)) throw new Error('The file has no weights.');
  for (let feature = -1; weights.at < file.byteLength;) {
    feature += 1 + readNumber(file, gaps);
    const signed = readNumber(file, weights);
    set(feature, (signed >>> 1) ^ -(signed & 1));
  }
  return step;
}

function readNumber(file: DataView, place: { at: number }): number {
  let number = 0;
  for (let shift = 0, byte = 0x80; byte & 0x80; shift += 7) {
    byte = file.getUint8(place.at++);
    number |= (byte & 0x7f) << shift;
  }
  return number;
}
