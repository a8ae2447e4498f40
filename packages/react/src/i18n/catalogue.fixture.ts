import { readdirSync, readFileSync } from 'node:fs';
import ts from 'typescript';

/** The first argument of each call of `t` or `phrase` in a folder. */
export function phrasesIn(folder) {
  const files = readdirSync(folder, { recursive: true }).filter((name) =>
    /(?<!test|fixture|default-end)\.tsx?$/.test(name),
  );
  const found = [];
  function visit(node) {
    const isMarked = ts.isCallExpression(node) && /^(t|phrase)$/.test(node.expression.text);
    if (isMarked && ts.isStringLiteral(node.arguments[0])) found.push(node.arguments[0].text);
    ts.forEachChild(node, visit);
  }
  for (const name of files) {
    visit(ts.createSourceFile(name, readFileSync(`${folder}/${name}`, 'utf8'), 'Latest'));
  }
  // That one only asks for the language.
  return found.filter((phrase) => phrase !== '{lang}');
}

const valuesIn = (text) => [...new Set(text.match(/\{\w+\}/g))].sort().join();

function faultOf(phrase, label) {
  if (typeof label !== 'string' || label.trim() === '') return 'missing';
  if (valuesIn(label) !== valuesIn(phrase)) return 'wrong values';
  const rest = label.replace(/\[[^[\]|]*\|[^[\]|]*\]/g, phrase.includes('{count}') ? '' : '$&');
  return /[[\]|]| @\w+$/.test(rest) ? 'wrong plural or ending' : undefined;
}

/** What is wrong with a translation of exactly these phrases, a line for each. */
export function faultsIn(labels, phrases) {
  const stale = Object.keys(labels).filter((phrase) => !phrases.includes(phrase));
  return [
    ...phrases.flatMap((phrase) => {
      const fault = faultOf(phrase, labels[phrase]);
      return fault ? `${fault}: ${phrase}` : [];
    }),
    ...stale.map((phrase) => `stale: ${phrase}`),
  ];
}
