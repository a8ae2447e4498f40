const GOLDEN = 0.618034;

/** A number from 0 to 1 that looks random. Steps of an irrational `stride` never bunch up. */
export const scatter = (index: number, stride = GOLDEN): number => (index * stride) % 1;
