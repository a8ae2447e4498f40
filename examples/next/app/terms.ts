import type { Config } from '@games/2048';

/** The game that earns a voucher. The page plays it, and the server accepts no other. */
export const CONFIG: Config = { size: 4, goal: 256 };
