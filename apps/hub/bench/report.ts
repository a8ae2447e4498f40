export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? NaN;
}

/** Prints a figure, and its target if it has one. */
export function report(
  name: string,
  value: number,
  unit: string,
  target?: { most: number } | { least: number },
): void {
  const format = (number: number): string =>
    `${number.toLocaleString('en', { maximumFractionDigits: number < 100 ? 2 : number < 200 ? 1 : 0 })} ${unit}`;
  let verdict = '';
  if (target) {
    const isMet = 'most' in target ? value <= target.most : value >= target.least;
    const bound =
      'most' in target ? `at most ${format(target.most)}` : `at least ${format(target.least)}`;
    verdict = `${isMet ? 'met' : 'MISSED'}: ${bound}`;
  }
  console.log(`  ${name.padEnd(52)}${format(value).padEnd(20)}${verdict}`.trimEnd());
}
