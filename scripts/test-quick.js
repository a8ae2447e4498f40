// Checks what differs from a revision: the one given, or else the last commit, or, with nothing
// uncommitted, the one before it. Run it as `npm run test:quick [REVISION]`.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import process from 'node:process';

const git = (...args) => execFileSync('git', args, { encoding: 'utf8' });
const paths = (command, ...args) =>
  git(command, '-z', ...args)
    .split('\0')
    .filter(Boolean);

/** Runs pnpm. A failure sets the exit code, and leaves the other checks running. */
async function pnpm(...args) {
  const child = spawn(process.execPath, [process.env.npm_execpath, '--silent', ...args], {
    stdio: 'inherit',
  });
  const [code] = await once(child, 'exit');
  if (code === 0) return;
  process.stderr.write(`Failed: ${args.slice(0, 2).join(' ')}\n`);
  process.exitCode = 1;
}

const [revision = git('status', '--porcelain') ? 'HEAD' : 'HEAD~'] = process.argv.slice(2);
// On a branch, what the other side has gained since is no change of ours.
const base = git('merge-base', revision, 'HEAD').trim();
const changed = [
  ...paths('diff', '--name-only', '--diff-filter=d', base),
  ...paths('ls-files', '--others', '--exclude-standard'),
];

async function checkStyle() {
  if (changed.length > 0) {
    await pnpm('exec', 'prettier', '--check', '--ignore-unknown', ...changed);
    await pnpm('exec', 'eslint', '--max-warnings=0', '--no-warn-ignored', ...changed);
  }
  await pnpm('exec', 'knip');
}

await Promise.all([
  checkStyle(),
  pnpm('run', 'typecheck'),
  pnpm('exec', 'vitest', 'run', '--changed', base, '--passWithNoTests'),
]);
