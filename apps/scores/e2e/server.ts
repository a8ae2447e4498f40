import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';

const MAIN = resolve(import.meta.dirname, '../dist/main.js');

export interface Server {
  /** Ends in a slash. */
  url: string;
  pid: number | undefined;
  /** All that it has printed so far. */
  log(): string;
  /** Resolves to the exit code. */
  stop(signal?: NodeJS.Signals): Promise<number | null>;
}

/**
 * Runs the built server on a free port. Rejects with its output if it exits instead.
 *
 * @param wrapper A command that is to run Node, with its arguments.
 */
export function startServer(env: NodeJS.ProcessEnv, wrapper: string[] = []): Promise<Server> {
  const [command, ...args] = [...wrapper, process.execPath, MAIN];
  const child = spawn(command, args, { env: { PORT: '0', ...env } });
  const ended = once(child, 'close').then(([code]) => code as number | null);
  let printed = '';
  return new Promise((started, failed) => {
    function read(text: Buffer): void {
      printed += text.toString();
      const [, url] = /is at (http\S+)\n/.exec(printed) ?? [];
      if (url)
        started({
          url,
          pid: child.pid,
          log: () => printed,
          stop: (signal) => (child.kill(signal), ended),
        });
    }
    child.stdout.on('data', read);
    child.stderr.on('data', read);
    void ended.then(() => {
      failed(new Error(printed));
    });
  });
}
