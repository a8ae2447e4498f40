/** Strokes in a box of 10 by 16, each from the box's top left. */
const GLYPHS: Partial<Record<string, string>> = {
  0: 'm5 0c-6.5 0-6.5 16 0 16s6.5-16 0-16',
  1: 'm2 3 4-3v16',
  2: 'm.5 4c1-6 10-5 9 1-.5 4-6 6-9 11h9',
  3: 'm1 2c5-5 13 3 3.5 5.5 10 0 4 13-4 6.5',
  4: 'm7.5 16v-16l-7.5 11h10',
  5: 'm9 0h-7l-1 7c11-4 12 14-.5 8',
  6: 'm8 0c-11 3-9 16-3 16 6.5 0 6.5-10 0-10-2 0-4 1-4.3 3',
  7: 'm.5 0h9l-5.5 16',
  8: 'm5 7c-5.5 0-5.5-7 0-7s5.5 7 0 7c-6.5 0-6.5 9 0 9s6.5-9 0-9',
  9: 'm2 16c11-3 9-16 3-16-6.5 0-6.5 10 0 10 2 0 4-1 4.3-3',
  '+': 'm1 8h8m-4-4v8',
  '-': 'm2 8h7',
};

const ADVANCE = 14;

/** A number as a path to stroke, 16 high and centred on the origin. A worker has no web fonts. */
export function numerals(text: string): { d: string; width: number } {
  const width = text.length * ADVANCE - 4;
  const glyphs = Array.from(
    text,
    (glyph, index) => `M${index * ADVANCE - width / 2} -8${GLYPHS[glyph] ?? ''}`,
  );
  return { d: glyphs.join(''), width };
}
