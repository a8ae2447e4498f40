import { EMPTY } from './rule.ts';

const { raw } = String;

const SELECTORS = /[\ufe0e\ufe0f]/gu;
const SKIN = raw`[\u{1f3fb}-\u{1f3ff}]`;
const ANY_SELECTORS = raw`[\ufe0e\ufe0f]*`;
const LETTER = raw`[\u{1f1e6}-\u{1f1ff}]`;
// The two ranges are where new emoji go, so an engine with older Unicode tables agrees on them.
const BASE = raw`(?![#*0-9])[\p{Emoji}\u{1f6d0}-\u{1f6ff}\u{1fa70}-\u{1faff}]`;
const PART = raw`${BASE}${ANY_SELECTORS}(?:${SKIN}${ANY_SELECTORS})?[\u{e0020}-\u{e007f}]*`;

/** One emoji: a flag, a keycap, or up to eight parts joined, with or without selectors. */
const EMOJI = raw`${LETTER}{2}${ANY_SELECTORS}|[#*0-9]${ANY_SELECTORS}\u20e3${ANY_SELECTORS}|${PART}(?:\u200d${PART}){0,7}`;

const NEEDS_SELECTOR = new RegExp(raw`(?!\p{Emoji_Presentation})\p{Emoji}(?!${SKIN})`, 'gu');

/** Returns the fully qualified emoji: with a variation selector only where Unicode requires one. */
function qualify(emoji: string): string {
  return emoji.replace(SELECTORS, '').replace(NEEDS_SELECTOR, '$&\ufe0f');
}

export interface Token {
  kind: 'cell' | 'arrow' | 'points' | 'shortcode' | 'word';
  text: string;
}

const EMOJI_RUNS = new RegExp(`(${EMOJI})`, 'u');
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;
const LEXEME = new RegExp(
  [
    raw`(?<comment>#|//)`,
    raw`(?<arrow>[\p{Pd}−=~ー─━]{1,8} ?>{1,2}|[\p{Pd}=─━]{0,8}[→⇒⟶⟹⇾⇨➔➜➝➞⭢›»》〉]|>)`,
    raw`(?<empty>[._∅Øø⌀·。・])`,
    raw`(?<points>[+\p{Pd}−]? ?\d+(?:[.,'’]\d+)*(?: ?(?:points?|pts?)\b)?)`,
    // An emoji's name, as chats copy it. A colon is also a gap, around a direction or points.
    raw`(?<shortcode>:(?!(?:up|down|left|right|horizontal|vertical)(?:ly|wards?)?:|[+\d_]+(?:p[a-z]+)?:)[\w\\+-]{1,60}:)`,
    // Spaces, and the punctuation that people put between cells or paste by accident.
    raw`(?<gap>[\s,;:、|\x60'"‘’“”()[\]])`,
    raw`(?<word>\p{L}+|.)`,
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

/** Splits one line into tokens, up to its comment. It accepts the variants that keyboards type. */
export function tokenize(line: string): Token[] {
  const tokens: Token[] = [];
  for (const [index, run] of line.split(EMOJI_RUNS).entries()) {
    if (index % 2 === 1) {
      tokens.push({ kind: 'cell', text: qualify(run) });
      continue;
    }
    // Most runs are one of these, and a text at the limits has 10,000.
    if (run === '' || run === ' ') continue;
    // Normalises full-width forms and the ellipsis. NFKC would damage some emoji, so they skip it.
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
      if (groups.shortcode) tokens.push({ kind: 'shortcode', text: groups.shortcode });
      if (groups.word) tokens.push({ kind: 'word', text: groups.word });
    }
  }
  return tokens;
}

/** The emoji and empty cells in some text, normalised. */
export function cellsIn(text: string): string[] {
  return tokenize(text).flatMap((token) => (token.kind === 'cell' ? token.text : []));
}

/**
 * Keeps what `read` made of the last two texts. A game's config, its first state, its save and its
 * editor each read the same text, as it was typed or as it is normalised.
 */
export function withRecent<Result>(read: (text: string) => Result): (text: string) => Result {
  let recent: { text: string; result: Result }[] = [];
  return (text) => {
    const known = recent.find((each) => each.text === text) ?? { text, result: read(text) };
    recent = [known, ...recent.filter((each) => each !== known)].slice(0, 2);
    return known.result;
  };
}
