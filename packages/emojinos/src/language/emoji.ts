const SELECTORS = /[\ufe0e\ufe0f]/gu;
const SKIN = String.raw`[\u{1f3fb}-\u{1f3ff}]`;
const ANY_SELECTORS = String.raw`[\ufe0e\ufe0f]*`;
const LETTER = String.raw`[\u{1f1e6}-\u{1f1ff}]`;
// The two ranges are where new emoji go, so an engine with older Unicode tables agrees on them.
const BASE = String.raw`(?![#*0-9])[\p{Emoji}\u{1f6d0}-\u{1f6ff}\u{1fa70}-\u{1faff}]`;
const PART = String.raw`${BASE}${ANY_SELECTORS}(?:${SKIN}${ANY_SELECTORS})?[\u{e0020}-\u{e007f}]*`;

/** One emoji: a flag, a keycap, or up to eight parts joined, with or without selectors. */
export const EMOJI = String.raw`${LETTER}{2}${ANY_SELECTORS}|[#*0-9]${ANY_SELECTORS}\u20e3${ANY_SELECTORS}|${PART}(?:\u200d${PART}){0,7}`;

const NEEDS_SELECTOR = new RegExp(String.raw`(?!\p{Emoji_Presentation})\p{Emoji}(?!${SKIN})`, 'gu');

/** The one spelling of an emoji: with a variation selector just where Unicode asks for one. */
export function qualify(emoji: string): string {
  return emoji.replace(SELECTORS, '').replace(NEEDS_SELECTOR, '$&\ufe0f');
}
