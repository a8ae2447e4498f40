import { InputError } from '@games/core';
import { linesOf, quote } from '@games/core/kit';
import { MAX_CELLS, MAX_POINTS } from '../limits.ts';
import { DIRECTIONS, EMPTY, isVariable, SIGNS, type Direction, type Rule } from './rule.ts';
import { tokenize, withRecent, type Token } from './tokens.ts';

const MAX_RULES = 500;
const MAX_BYTES = 100_000;
const ARROW_TILE = '➡️';
const PLUS_TILE = '➕';

/** The marks of a quotation, a list's bullet or number, or the language after a code fence. */
const PASTED = /^\s*(?:(?:>|&gt;)\s*)*(?:```[\w-]*|[-*•]\s|\d+[.)])?/u;
/** Two of the signs are also emoji. Those are tiles, unless they are marked as text. */
const SIGN = /^\s*([↑↓←→]|[↔↕]\ufe0e)/u;

/** Strips pasted list and quote marks, and turns a leading arrow sign into its direction. */
function cleanLine(line: string): string {
  const nameOf = (sign: string) => DIRECTIONS.find((direction) => SIGNS[direction] === sign);
  return line.replace(PASTED, '').replace(SIGN, (_, sign: string) => `${nameOf(sign) ?? ''} `);
}

/** A line with errors has a `sketch` if it can still be shown as tiles. */
type ParsedLine = { rule: Rule } | { causes: string[]; sketch?: Rule };

/** One line of a rule text that is neither blank nor only a comment. It counts from 1. */
export type RuleLine = { line: number } & ParsedLine;

export function checkLength(text: string): void {
  let bytes = 0;
  for (const character of text) {
    const code = character.codePointAt(0) ?? 0;
    bytes += 1 + Number(code >= 0x80) + Number(code >= 0x800) + Number(code >= 0x10000);
    if (bytes > MAX_BYTES) {
      throw new InputError(`The rules are longer than ${MAX_BYTES / 1000} kB.`);
    }
  }
}

const tokenLinesOf = /* @__PURE__ */ withRecent((text) => {
  checkLength(text);
  return linesOf(text)
    .map((line, index) => ({ line: index + 1, tokens: tokenize(cleanLine(line)) }))
    .filter(({ tokens }) => tokens.length > 0);
});

/** Parses each line into a rule or its errors. It throws only for a text that exceeds a limit. */
export function readRuleLines(text: string): RuleLine[] {
  const lines = tokenLinesOf(text);
  if (lines.length > MAX_RULES) {
    throw new InputError(`There are ${lines.length} rules. The limit is ${MAX_RULES}.`);
  }
  return lines.map(({ line, tokens }) => {
    const parsed = readRule(tokens);
    if ('rule' in parsed) return { line, ...parsed };
    return { line, ...parsed, causes: parsed.causes.map((cause) => `Line ${line}: ${cause}`) };
  });
}

/** Parses a rule text. Throws one `InputError` that lists every error with its line number. */
export function readRules(text: string): Rule[] {
  const lines = readRuleLines(text);
  const errors = lines.flatMap((each) => ('causes' in each ? each.causes : []));
  if (errors.length > 0) throw new InputError(errors.join('\n'));
  return lines.flatMap((each) => ('rule' in each ? each.rule : []));
}

const cellCount = (count: number): string => `${count} ${count === 1 ? 'cell' : 'cells'}`;

/** Parses one line's tokens into a rule, or returns all its errors in `causes`. */
function readRule(typed: Token[]): ParsedLine {
  const line = withPoints(typed);
  const direction = directionOf(line[0]);
  const last = line.at(-1);
  const pointsText = last?.kind === 'points' ? last.text : undefined;
  const tokens = withArrow(line.slice(direction ? 1 : 0, pointsText ? -1 : undefined));
  const points = readPoints(pointsText ?? '0');

  const arrow = tokens.findIndex(({ kind }) => kind === 'arrow');
  const cells = (part: Token[]) =>
    part.filter(({ kind }) => kind === 'cell').map(({ text }) => text);
  const pattern = cells(tokens.slice(0, arrow));
  const result = cells(tokens.slice(arrow + 1));

  const causes = tokens.flatMap((token, index) =>
    index === arrow ? [] : (strayTokenError(token) ?? []),
  );
  if (arrow < 0)
    causes.push('The arrow is missing. Write "->" between the pattern and its result.');
  // With a stray word in the line, a count of its cells would only mislead.
  const hasNoStrays = causes.length === 0;
  if (hasNoStrays) causes.push(...shapeErrors(pattern, result));
  if (points === undefined) {
    causes.push(
      `Points must be a whole number from 0 to ${MAX_POINTS}, but got ${quote(pointsText)}.`,
    );
  }
  const rule = { ...(direction && { direction }), pattern, result, points: points ?? 0 };
  if (causes.length === 0) return { rule };
  const hasShape = hasNoStrays && pattern.length === result.length && pattern.length <= MAX_CELLS;
  return { causes: [...new Set(causes)], ...(hasShape && { sketch: rule }) };
}

function directionOf(token: Token | undefined): Direction | undefined {
  const word = token?.text.toLowerCase().replace(/(ly|wards?)$/, '');
  return DIRECTIONS.find((direction) => direction === word);
}

function readPoints(text: string): number | undefined {
  const digits = /^\+? ?(\d+|\d{1,3}(?:[,'’]\d{3})+) ?[a-z]*$/i.exec(text)?.[1];
  const points = Number(digits?.replaceAll(/\D/g, ''));
  return points <= MAX_POINTS ? points : undefined;
}

/** Drops a full stop after the points, and the plus emoji before points that have no sign. */
function withPoints(tokens: Token[]): Token[] {
  const hasStop = tokens.at(-1)?.text === EMPTY && tokens.at(-2)?.kind === 'points';
  const line = hasStop ? tokens.slice(0, -1) : tokens;
  const isBare = line.at(-1)?.kind === 'points' && /^\d/.test(line.at(-1)?.text ?? '');
  return isBare && line.at(-2)?.text === PLUS_TILE ? line.toSpliced(-2, 1) : line;
}

/** The arrow emoji is a tile, except in the very middle of a line that has no other arrow. */
function withArrow(tokens: Token[]): Token[] {
  const middle = (tokens.length - 1) / 2;
  if (tokens[middle]?.text !== ARROW_TILE || tokens.some(({ kind }) => kind === 'arrow'))
    return tokens;
  return tokens.with(middle, { kind: 'arrow', text: ARROW_TILE });
}

function strayTokenError(token: Token): string | undefined {
  const text = quote(token.text);
  switch (token.kind) {
    case 'cell':
      return undefined;
    case 'arrow':
      return 'There is more than one arrow. Give each rule a line of its own.';
    case 'points':
      return `${text} looks like points, which go at the end of the line.`;
    case 'shortcode':
      return `${text} is a chat’s name for an emoji. Type or paste the emoji itself.`;
    case 'word':
      return directionOf(token)
        ? `${text} is a direction. A rule has at most one, at the start of its line.`
        : `${text} is neither an emoji nor a direction (${DIRECTIONS.join(', ')}).`;
  }
}

function shapeErrors(pattern: string[], result: string[]): string[] {
  const causes: string[] = [];
  if (pattern.every((cell) => cell === EMPTY)) causes.push('A pattern needs a tile or a variable.');
  if (pattern.length !== result.length) {
    causes.push(
      `There ${pattern.length === 1 ? 'is' : 'are'} ${cellCount(pattern.length)} before the arrow ` +
        `and ${result.length} after it. Both sides need the same number: write "." for an empty cell.`,
    );
  }
  if (pattern.length > MAX_CELLS) {
    causes.push(`The pattern has ${cellCount(pattern.length)}. The limit is ${MAX_CELLS}.`);
  }
  for (const variable of new Set(result.filter(isVariable))) {
    if (!pattern.includes(variable))
      causes.push(`${variable} is not in the pattern, so it stands for no tile.`);
  }
  return causes;
}
