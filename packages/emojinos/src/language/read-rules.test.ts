import { InputError } from '@games/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readRules } from './read-rules.ts';
import { writeRule } from './rule.ts';

const plain = (text) => readRules(text).map(writeRule).join('\n');
const RAIN = '🌱 🌧️ -> 🌻 .';

test.each([
  ['no spaces', '🌱🌧️->🌻.', RAIN],
  ['no variation selector', '🌱 🌧 -> 🌻 .', RAIN],
  ['needless and text selectors', '🌱\ufe0f 🌧\ufe0e -> 🌻 .', RAIN],
  ['a real arrow and an empty-set sign', '🌱 🌧️ → 🌻 ∅', RAIN],
  ['a fat arrow and an underscore', '🌱 🌧️ => 🌻 _', RAIN],
  ['saved on Windows', '\ufeff🌱 🌧️ -> 🌻 .\r\n\r\n', RAIN],
  ['a comment and blank lines', '# my garden\n\n  🌱\t🌧️ -> 🌻 .   # rain 🌧️\n', RAIN],
  ['a phone made the dash long', '🌱 🌧️ —> 🌻 .', RAIN],
  ['a phone joined three dots', '🌱🌱🌱 -> …', '🌱 🌱 🌱 -> . . .'],
  ['a Japanese keyboard', '🌱\u3000🌧️ー＞🌻。＋３', `${RAIN} +3`],
  ['the arrow from the emoji keyboard', '🌱 🌧️ ➡️ 🌻 .', RAIN],
  ['that arrow as a tile', '➡ 🌱 -> . ➡', '➡️ 🌱 -> . ➡️'],
  ['a paste from a chat', '```text\n1. `🌱, 🌧️ -&gt; 🌻, .`\n```', RAIN],
  ['a paste with unseen marks', '• \u200e🌱\u200b\u00a0🌧️ - > 🌻 .\u2069', RAIN],
  ['points in words', `${RAIN} + 3 points`, `${RAIN} +3`],
  ['a joined emoji, a flag and a keycap', '👩‍🌾🇯🇵#️⃣->👍🏽..', '👩‍🌾 🇯🇵 #️⃣ -> 👍🏽 . .'],
  ['the same with no selectors', '🏳\u200d🌈1\u20e3☝🏽->™..', '🏳️‍🌈 1️⃣ ☝🏽 -> ™️ . .'],
  ['two flags side by side', '🇯🇵🇫🇷->🏴󠁧󠁢󠁷󠁬󠁳󠁿.', '🇯🇵 🇫🇷 -> 🏴󠁧󠁢󠁷󠁬󠁳󠁿 .'],
  ['a square inside a joined emoji', '🍋‍🟩 -> 🍋', '🍋‍🟩 -> 🍋'],
  ['a code fence on one line', `\`\`\`${RAIN}\`\`\``, RAIN],
  ['a Chinese keyboard', '🌱 🌧️ -》 🌻 。', RAIN],
  ['a quotation from a web page', '> > 1.🌱&nbsp;🌧️ ─> 🌻 .', RAIN],
  ['points with a comma and a full stop', `${RAIN} +1,000.`, `${RAIN} +1000`],
  ['points in other digits, after the plus emoji', `${RAIN} ➕١٢`, `${RAIN} +12`],
  ['the plus emoji as a tile', '🌱 -> ➕ +1', '🌱 -> ➕ +1'],
  [
    'a direction as the panel draws it',
    `↓ ${RAIN}\n↔\ufe0e ${RAIN}`,
    `down ${RAIN}\nhorizontal ${RAIN}`,
  ],
  ['an arrow emoji with no selector', '↔ -> .', '↔️ -> .'],
  ['colons as gaps', ':down:🌱:_:->:_:🌱:+2:', 'down 🌱 . -> . 🌱 +2'],
  ['a direction in capitals', 'DOWN 🌧️ 🌱 -> . 🌻', 'down 🌧️ 🌱 -> . 🌻'],
  ['a direction as an adverb', 'Horizontally: 🌧️ 🌱 -> . 🌻', 'horizontal 🌧️ 🌱 -> . 🌻'],
])('%s', (_, text, meant) => {
  expect(plain(text)).toBe(meant);
});

test.each([
  ['🌱 🌧️ -> 🌻', 'There are 2 cells before the arrow and 1 after it.'],
  ['🌱 🌧️ 🌻 .', 'The arrow is missing.'],
  ['🌱 🌧️ -> 🟦 .', '🟦 is not in the pattern'],
  ['. . -> 🌱 .', 'A pattern needs a tile'],
  ['sapling 🌧️ -> 🌻 .', '"sapling" is neither an emoji nor a direction'],
  [':seedling: :cloud_with_rain: -> :sunflower: .', '":seedling:" is a chat’s name for an emoji.'],
  ['🌱:rain\\_cloud:->🌻.', '":rain\\\\_cloud:" is a chat’s name for an emoji.'],
  ['🌱 -> 🌻 -> 🍇', 'There is more than one arrow.'],
  ['🌱 down -> 🌻', '"down" is a direction.'],
  ['🌱 +2 -> 🌻', '"+2" looks like points'],
  ['> 🌻', 'The arrow is missing.'],
  ['🌱 -> 🌻 -2', 'Points must be a whole number'],
  ['🌱 -> 🌻 +1.5', 'Points must be a whole number'],
  [`${'🌱'.repeat(9)} -> ${'.'.repeat(9)}`, 'The pattern has 9 cells. The limit is 8.'],
])('%s is refused with its line and cause', (text, cause) => {
  expect(() => readRules(`# first\n${text}`)).toThrow(`Line 2: ${cause}`);
});

test('every error is listed', () => {
  expect(() => readRules(`🌱 🌻\n${RAIN}\r\n\r🌱 -> 🟦 🌻`)).toThrow(
    /^Line 1: .*\nLine 4: .*\nLine 4: .*$/,
  );
});

test('more than 500 rules or 100 kB is refused', () => {
  expect(readRules(`${RAIN}\n`.repeat(500))).toHaveLength(500);
  expect(() => readRules(`${RAIN}\n`.repeat(501))).toThrow(
    'There are 501 rules. The limit is 500.',
  );
  expect(() => readRules(`#${'🌱'.repeat(25_000)}`)).toThrow('longer than 100 kB');
});

test('any text parses to rules that round-trip, or throws InputError', () => {
  const piece = fc.oneof(
    { weight: 8, arbitrary: fc.constantFrom(...'🌱🌧🟥🇯🏽.#1+ \n\u200d\ufe0f\u20e3', '->', 'up') },
    { weight: 1, arbitrary: fc.string({ unit: 'binary', maxLength: 2 }) },
  );
  const side = fc.array(piece, { maxLength: 4 }).map((pieces) => pieces.join(''));
  let read = 0;
  const property = fc.property(side, side, (left, right) => {
    let rules;
    try {
      rules = readRules(`${left}->${right}`);
    } catch (error) {
      expect(error).toBeInstanceOf(InputError);
      return;
    }
    read += rules.length;
    expect(readRules(rules.map(writeRule).join('\n'))).toEqual(rules);
  });
  fc.assert(property, { seed: 1, numRuns: 5000 });
  expect(read).toBeGreaterThan(50);
});
