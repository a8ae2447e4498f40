// Runs before an install, so it has no dependencies. On a Node that Vite does not support, the build
// would fail much later, with a message about a missing native module.
import { readFileSync } from 'node:fs';
import process from 'node:process';
import { URL } from 'node:url';

const { engines } = JSON.parse(readFileSync(new URL('../package.json', import.meta.url), 'utf8'));
const [major, minor] = process.versions.node.split('.').map(Number);

const isSupported = [...engines.node.matchAll(/(\^|>=)(\d+)\.(\d+)/g)].some(
  ([, operator, leastMajor, leastMinor]) =>
    major === Number(leastMajor)
      ? minor >= Number(leastMinor)
      : operator === '>=' && major > Number(leastMajor),
);
if (!isSupported) {
  process.stderr.write(
    `Game Hub does not build on Node ${process.versions.node}. Install a Node that matches ${engines.node}, such as the latest LTS.\n`,
  );
  process.exit(1);
}
