import { readCode } from 'rooms';

/** The code in what someone has typed, or in a room's link as a chat may have left it. */
export function codeIn(text: string): string | undefined {
  const [, code = text] = /room(?:=|%(?:25)*3D)((?:%20|[^&#?%/])*)/i.exec(text) ?? [];
  return readCode(code.replace(/%20|[\p{P}\p{S}]/gu, ''));
}

/** In two halves, which are easier to read out. */
export const formatCode = (code: string): string => `${code.slice(0, 3)} ${code.slice(3)}`;
