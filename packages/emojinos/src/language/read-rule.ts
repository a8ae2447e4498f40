import { quote } from '@games/core/kit';
import { MAX_CELLS, MAX_POINTS } from '../limits.ts';
import { DIRECTIONS, EMPTY, isVariable, type Direction, type Rule } from './rule.ts';
import type { Token } from './tokens.ts';

const ARROW_TILE = '➡️';
const PLUS_TILE = '➕';

const cellCount = (count: number): string => `${count} ${count === 1 ? 'cell' : 'cells'}`;

/** A line with faults has a `sketch` if it can still be laid out as tiles. */
export type Reading = { rule: Rule } | { causes: string[]; sketch?: Rule };

/** Reads one line's tokens as a rule, or gives every cause why they are none. */
export function readRule(typed: Token[]): Reading {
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
    index === arrow ? [] : (strayCause(token) ?? []),
  );
  if (arrow < 0)
    causes.push('The arrow is missing. Write "->" between the pattern and its result.');
  // With a stray word in the line, a count of its cells would only mislead.
  const isTidy = causes.length === 0;
  if (isTidy) causes.push(...shapeCauses(pattern, result));
  if (points === undefined) {
    causes.push(
      `Points must be a whole number from 0 to ${MAX_POINTS}, but got ${quote(pointsText)}.`,
    );
  }
  const rule = { ...(direction && { direction }), pattern, result, points: points ?? 0 };
  if (causes.length === 0) return { rule };
  const hasShape = isTidy && pattern.length === result.length && pattern.length <= MAX_CELLS;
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

function strayCause(token: Token): string | undefined {
  const text = quote(token.text);
  switch (token.kind) {
    case 'cell':
      return undefined;
    case 'arrow':
      return 'There is more than one arrow. Give each rule a line of its own.';
    case 'points':
      return `${text} looks like points, which go at the end of the line.`;
    case 'word':
      return directionOf(token)
        ? `${text} is a direction. A rule has at most one, at the start of its line.`
        : `${text} is neither an emoji nor a direction (${DIRECTIONS.join(', ')}).`;
  }
}

function shapeCauses(pattern: string[], result: string[]): string[] {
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
