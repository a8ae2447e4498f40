// This runs when another app installs the repository by its git URL. What that app gets is the root
// package, so the workspace's packages are built and copied into it.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { gather, ROOT } from './gather.ts';

const { npm_execpath: manager = '', npm_lifecycle_event: script } = process.env;
const isPnpm = manager.includes('pnpm');
// pnpm runs `prepack` for another app's install, and `prepare` for the workspace's own too, which
// does not need it. npm runs only `prepare`, and twice.
if (script === 'prepack' || (!isPnpm && !existsSync(`${ROOT}/dist`))) {
  const manifest = JSON.parse(readFileSync(`${ROOT}/package.json`, 'utf8')) as {
    packageManager: string;
  };
  // Under CI, pnpm replaces the folder that npm has just filled without asking.
  const options = { cwd: ROOT, stdio: 'inherit', env: { ...process.env, CI: 'true' } } as const;
  const pnpm = `npx -y ${manifest.packageManager} --filter "@games/*"`;
  execSync('node scripts/check-node.js', options);
  if (!isPnpm) execSync(`${pnpm} --filter . install --frozen-lockfile --ignore-scripts`, options);
  // Each `build` is tsc alone. The types were checked before the commit, so it only writes them.
  execSync(`${pnpm} run build --noCheck`, options);
  gather();
}
