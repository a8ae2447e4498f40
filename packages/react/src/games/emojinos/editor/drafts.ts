import { readList, readObject, readText } from '@games/core/kit';
import { phrase, type StoredKind } from '../../../kit/index.ts';

/** Text as it was typed, with its comments and errors, and the rules in play when it was. */
interface Draft {
  rules: string;
  text: string;
}

/** Release 0.1.0 kept the editor's texts here. They are read for a config that has no `draft`. */
export const DRAFTS: StoredKind<{ drafts: Draft[] }> = {
  id: 'drafts',
  name: phrase('rule text'),
  initial: { drafts: [] },
  merge: { drafts: 'union' },
  parse(data) {
    const { drafts } = readObject('drafts', data, ['format', 'drafts']);
    return {
      drafts: readList('drafts', drafts, Infinity).map((draft) => {
        const { rules, text } = readObject('A draft', draft, ['rules', 'text']);
        return { rules: readText('rules', rules), text: readText('text', text) };
      }),
    };
  },
};
