import { createHash } from 'node:crypto';
import { posix } from 'node:path';
import { runnerImport, type Plugin, type Rolldown } from 'vite';

const LANGUAGES = ['de', 'es', 'ja'];
const IMPORT = /\bimport\(\s*["'](\.[^"']+)["']\s*\)/g;
/** Emojinos has names with no quotes: its tiles', each after its emoji, and others as keys. */
const UNQUOTED = /(?<=[^\0-~] )[a-z ]+(?=[,`])|\b[A-Z][a-z]+(?=: )/g;

type Chunks = Record<string, Rolldown.RenderedChunk>;
type Labels = Record<string, string>;

interface Plan {
  /** The phrases of each part. The first is that of the site's entry. */
  parts: string[][];
  /** The part that goes with an import, by the importing chunk's file and the imported one's. */
  partOf: Map<string, number>;
  hash: string;
}

/** The phrases that some code holds as text. */
function phrasesIn(code: string, all: string[]): string[] {
  const names = new Set(code.match(UNQUOTED));
  return all.filter(
    (text) => names.has(text) || code.includes(`'${text}'`) || code.includes(JSON.stringify(text)),
  );
}

/** Gives each import the phrases of the chunks that it brings, but for those that are there already. */
function divide(chunks: Chunks, own: Map<string, string[]>): Omit<Plan, 'hash'> {
  function loadedWith(...files: string[]): Set<string> {
    const reached = new Set(files);
    for (const file of reached) for (const next of chunks[file]?.imports ?? []) reached.add(next);
    return new Set([...reached].flatMap((file) => own.get(file) ?? []));
  }
  const entries = Object.keys(chunks).filter((file) => chunks[file]?.isEntry);
  const parts = [[...loadedWith(...entries)].sort()];
  const partOf = new Map<string, number>();
  for (const file of Object.keys(chunks).sort()) {
    const known = loadedWith(file, ...entries);
    for (const target of chunks[file]?.dynamicImports ?? []) {
      const part = [...loadedWith(target)].filter((text) => !known.has(text)).sort();
      if (part.length === 0) continue;
      const index = parts.findIndex((other) => other.join() === part.join());
      partOf.set(`${file} ${target}`, index < 0 ? parts.push(part) - 1 : index);
    }
  }
  return { parts, partOf };
}

/**
 * A whole language weighs a fifth of a page. This divides each into parts that follow the chunks,
 * and wraps every `import()` that brings phrases in `withPhrases`, of src/settings/language.ts.
 */
export function phrases(): Plugin {
  const languages = new Map<string, Labels>();
  let plan: Plan | undefined;

  function planFor(context: Rolldown.PluginContext, chunks: Chunks): Plan {
    const all = [...new Set([...languages.values()].flatMap((labels) => Object.keys(labels)))];
    const codeOf = (id: string): string =>
      /node_modules|[\\/]locales[\\/]/.test(id) ? '' : (context.getModuleInfo(id)?.code ?? '');
    const own = Object.entries(chunks).map(
      ([file, { moduleIds }]) => [file, phrasesIn(moduleIds.map(codeOf).join(), all)] as const,
    );
    const { parts, partOf } = divide(chunks, new Map(own));
    // One that no chunk spells out could be needed by any.
    const placed = new Set(parts.flat());
    parts[0]?.push(...all.filter((text) => !placed.has(text)));
    const content = JSON.stringify([parts, ...languages.values()]);
    return { parts, partOf, hash: createHash('sha256').update(content).digest('hex').slice(0, 8) };
  }

  return {
    name: 'hub-phrases',
    apply: 'build',
    async buildStart() {
      for (const code of LANGUAGES) {
        const path = `${import.meta.dirname}/../src/locales/${code}.ts`;
        languages.set(code, (await runnerImport<{ default: Labels }>(path)).module.default);
      }
    },
    renderChunk(code, { fileName }, _options, { chunks }) {
      const { partOf, hash } = (plan ??= planFor(this, chunks));
      return code.replace('PHRASES_HASH', hash).replace(IMPORT, (call, address: string) => {
        const part = partOf.get(`${fileName} ${posix.join(fileName, '..', address)}`);
        return part === undefined ? call : `withPhrases(${part}, ${call})`;
      });
    },
    generateBundle() {
      const { parts = [], hash = '' } = plan ?? {};
      for (const [code, labels] of languages) {
        for (const [index, part] of parts.entries()) {
          const changed = part.filter((text) => labels[text] !== text);
          const some = Object.fromEntries(changed.map((text) => [text, labels[text]]));
          this.emitFile({
            type: 'asset',
            fileName: `assets/phrases/${code}.${hash}.${index}.js`,
            source: `export default ${JSON.stringify(some)}`,
          });
        }
      }
    },
  };
}
