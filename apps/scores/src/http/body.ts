import { MAX_BODY_BYTES } from '../limits.ts';
import { Refusal } from '../refusal.ts';

const tooLarge = (): Refusal =>
  new Refusal('too-large', `The body is larger than the limit of ${MAX_BODY_BYTES} bytes.`);

/** Stops at the limit, whether or not the request says how long it is. Throws `Refusal`. */
export async function readBody({ headers, body }: Request): Promise<Uint8Array> {
  if (Number(headers.get('Content-Length')) > MAX_BODY_BYTES) throw tooLarge();
  const parts: Uint8Array[] = [];
  let size = 0;
  try {
    // Cancelling would close the connection before the answer.
    for await (const part of body?.values({ preventCancel: true }) ?? []) {
      size += (part as Uint8Array).length;
      if (size > MAX_BODY_BYTES) break;
      parts.push(part as Uint8Array);
    }
  } catch {
    throw new Refusal('malformed', 'The body broke off.');
  }
  if (size > MAX_BODY_BYTES) throw tooLarge();
  return Buffer.concat(parts);
}
