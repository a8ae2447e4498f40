const LETTERS = 'abcdefghjkmnpqrstuvwxyz23456789';
const LENGTH = 10;

/** The only chance in a game that its record does not decide. It avoids look-alike characters. */
export function freshSeed(): string {
  // eslint-disable-next-line no-restricted-syntax -- choosing a seed is no part of the rules
  const letter = (): string => LETTERS.charAt(Math.floor(Math.random() * LETTERS.length));
  return Array.from({ length: LENGTH }, letter).join('');
}
