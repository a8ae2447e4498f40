/** Test details for one case of a matrix. `npm test` runs the representative, and `test:slow` the rest. */
export const slowUnless = (isRepresentative: boolean): { tag: string[] } => ({
  tag: isRepresentative ? [] : ['@slow'],
});

/** Test details that leave a test to `test:slow`. */
export const SLOW = slowUnless(false);
