import { deflateSync } from 'node:zlib';

/** The fragment of a link that opens a game on a config. */
export const fragmentFor = (config: object): string =>
  `#config=1.${deflateSync(JSON.stringify(config)).toString('base64url')}`;
