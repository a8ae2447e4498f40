// npm runs this when another app installs the repository by its git URL. What that app gets is the
// root package, so the workspace's packages are built and copied into it.
import { execSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { gather, ROOT } from './gather.ts';

// The workspace's own install runs it too, and does not need it.
if (!process.env.npm_execpath?.includes('pnpm')) {
  const manifest = JSON.parse(readFileSync(`${ROOT}/package.json`, 'utf8')) as {
    packageManager: string;
  };
  // Under CI, pnpm replaces the folder that npm has just filled without asking.
  const options = { cwd: ROOT, stdio: 'inherit', env: { ...process.env, CI: 'true' } } as const;
  const pnpm = `npx -y ${manifest.packageManager}`;
  execSync(
    `${pnpm} install --frozen-lockfile --ignore-scripts --filter "@games/*" --filter .`,
    options,
  );
  execSync(`${pnpm} --filter "@games/*" run build`, options);
  gather();
}
