import { deflateSync } from 'node:zlib';

/** The fragment of a link that opens a game on a config. */
export function fragmentFor(config: object): string {
  const data = deflateSync(JSON.stringify(config)).toString('base64url');
  return `#config=1.${data.length}.${data}`;
}
