// Lets Vite 7's dev server find the workers. It bundles a dependency into a folder of its own, where
// a path relative to `import.meta.url` leads nowhere. But it leaves an import in place if that ends
// in `.jsx` and does not resolve to a name that ends like a script. So each `new Worker(…)` in `dist`
// moves to a module of its own, to which `imports` in package.json adds a query in development.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { posix } from 'node:path';

const DIST = `${import.meta.dirname}/dist`;
const NEW_WORKER = /new Worker\(new URL\('\.\/([\w-]+)\.worker\.js', import\.meta\.url\).*?\)/g;

for (const entry of readdirSync(DIST, { recursive: true })) {
  const file = entry.replaceAll('\\', '/');
  if (!/(?<!\.start)\.js$/.test(file)) continue;
  const imports = [];
  const code = readFileSync(`${DIST}/${file}`, 'utf8').replace(NEW_WORKER, (expression, name) => {
    const path = posix.join(posix.dirname(file), name);
    writeFileSync(`${DIST}/${path}.start.js`, `export default () => ${expression};\n`);
    const start = `startWorker${imports.length}`;
    imports.push(`import ${start} from '#start/${path}.jsx';\n`);
    return `${start}()`;
  });
  // After the code, whose lines the source map counts.
  const withImports = code.replace(/^(?=\/\/# sourceMappingURL)/m, imports.join(''));
  if (imports.length > 0) writeFileSync(`${DIST}/${file}`, withImports);
}
