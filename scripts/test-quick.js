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
    env: { ...process.env, TURBO_TELEMETRY_DISABLED: '1' },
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

/**
 * The folders whose tests are nearest to a file. Most DOM tests import every game and all shared
 * code, so in the React package that is one folder, with 2048 to stand for the games.
 */
function testFoldersOf(file) {
  const game = /^packages\/react\/src\/games\/[^/]+\//.exec(file);
  const shared = /^packages\/react\/src\/[^/]+/.exec(file);
  if (game) return game[0];
  if (shared) return [shared[0], 'packages/react/src/games/2048/'];
  return /^(?:apps|examples|packages)\/[^/]+\//.exec(file)?.[0] ?? [];
}

const folders = new Set(changed.flatMap(testFoldersOf));
await Promise.all([
  checkStyle(),
  pnpm('exec', 'turbo', 'run', 'typecheck', `--filter={./*/*}[${base}]`),
  pnpm('exec', 'vitest', 'run', ...folders, '--changed', base, '--passWithNoTests'),
]);
