import type { Locale } from '../translator.ts';

/** The phrases are their own English, so this only names the language. */
const en: Locale = { lang: 'en', labels: {} };

export { en as bubbleJam, en as dig, en as emojinos, en as game2048 };
export default en;
