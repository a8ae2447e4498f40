// This runs when another app installs the repository by its git URL. What that app gets is the root
// package, so the workspace's packages are built and copied into it.
import { execSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { gather, ROOT } from './gather.ts';

// npm runs it as `prepare`. pnpm runs that for the workspace's own install too, which does not need
// it, and `prepack` only for another app's.
const { npm_execpath: manager = '', npm_lifecycle_event: script } = process.env;
if (script === (manager.includes('pnpm') ? 'prepack' : 'prepare')) {
  const manifest = JSON.parse(readFileSync(`${ROOT}/package.json`, 'utf8')) as {
    packageManager: string;
  };
  // Under CI, pnpm replaces the folder that npm has just filled without asking.
  const options = { cwd: ROOT, stdio: 'inherit', env: { ...process.env, CI: 'true' } } as const;
  const pnpm = `npx -y ${manifest.packageManager}`;
  execSync('node scripts/check-node.js', options);
  execSync(
    `${pnpm} install --frozen-lockfile --ignore-scripts --filter "@games/*" --filter .`,
    options,
  );
  execSync(`${pnpm} --filter "@games/*" run build`, options);
  gather();
}
