import { EMOJI, qualify } from './emoji.ts';
import { EMPTY } from './rule.ts';

export interface Token {
  kind: 'cell' | 'arrow' | 'points' | 'word';
  text: string;
}

const EMOJI_RUNS = new RegExp(`(${EMOJI})`, 'u');
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;
const LEXEME = new RegExp(
  [
    String.raw`(?<comment>#|//)`,
    String.raw`(?<arrow>[\p{Pd}−=~ー─━]{1,8} ?>{1,2}|[\p{Pd}=─━]{0,8}[→⇒⟶⟹⇾⇨➔➜➝➞⭢›»》〉]|>)`,
    String.raw`(?<empty>[._∅Øø⌀·。・])`,
    String.raw`(?<points>[+\p{Pd}−]? ?\d+(?:[.,'’]\d+)*(?: ?(?:points?|pts?)\b)?)`,
    // Spaces, and the marks that people part cells with or that a paste brings along.
    String.raw`(?<gap>[\s,;:、|\x60'"‘’“”()[\]])`,
    String.raw`(?<word>\p{L}+|.)`,
  ].join('|'),
  'gisu',
);

/** Arabic, Persian, Devanagari, Bengali and Thai. Each run of ten starts at its zero. */
const ZEROS = [0x660, 0x6f0, 0x966, 0x9e6, 0xe50];
const OTHER_DIGITS = /[٠-٩۰-۹०-९০-৯๐-๙]/gu;

function toAscii(digit: string): string {
  const code = digit.charCodeAt(0);
  return String(code - (ZEROS.findLast((zero) => zero <= code) ?? 0));
}

/** Splits one line, up to its comment. It reads each sign in any form that keyboards give it. */
export function tokenize(line: string): Token[] {
  const tokens: Token[] = [];
  for (const [index, run] of line.split(EMOJI_RUNS).entries()) {
    if (index % 2 === 1) {
      tokens.push({ kind: 'cell', text: qualify(run) });
      continue;
    }
    // Undoes full-width forms, and an ellipsis made of three dots. It would spoil some emoji.
    const plain = run
      .normalize('NFKC')
      .replace(INVISIBLE, '')
      .replaceAll('&gt;', '>')
      .replaceAll('&nbsp;', ' ')
      .replace(OTHER_DIGITS, toAscii);
    for (const { groups = {} } of plain.matchAll(LEXEME)) {
      if (groups.comment) return tokens;
      if (groups.arrow) tokens.push({ kind: 'arrow', text: groups.arrow });
      if (groups.empty) tokens.push({ kind: 'cell', text: EMPTY });
      if (groups.points) tokens.push({ kind: 'points', text: groups.points.trim() });
      if (groups.word) tokens.push({ kind: 'word', text: groups.word });
    }
  }
  return tokens;
}

/** The emoji and empty cells in some text, each in its plain spelling. */
export function cellsIn(text: string): string[] {
  return tokenize(text).flatMap((token) => (token.kind === 'cell' ? token.text : []));
}
