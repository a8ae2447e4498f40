import { fileURLToPath } from 'node:url';
import { createApp, listen } from './http/server.ts';
import { serveRooms } from './rooms/sockets.ts';
import { readSettings, SettingError } from './settings.ts';
import { openStore } from './store/database.ts';
import { createVerifier } from './verify/pool.ts';

const HUB = fileURLToPath(new URL('../../hub/dist', import.meta.url));

async function serve(): Promise<void> {
  const settings = readSettings(process.env);
  // The hub is served even while the database is unavailable.
  const store = await openStore(settings.database, console.error);
  const verifier = createVerifier(settings.pool);
  const app = createApp({ settings, store, verifier, now: Date.now }, HUB, console.error);
  const server = await listen(app, settings, (http) =>
    serveRooms(http, { settings, store, log: console.error }),
  );

  // Ctrl-C under npm sends the signal twice, so a second one must not end the process.
  const stopped = new Promise((resolve) => process.on('SIGINT', resolve).on('SIGTERM', resolve));
  const place = 'folder' in settings.database ? settings.database.folder : 'PostgreSQL';
  console.log(`Game Hub is at ${server.url}\nScores are kept in ${place}`);
  await stopped;
  await server.close();
  await Promise.all([verifier.close(), store.close()]);
}

try {
  await serve();
  // A migration that still waits for a lock would keep the process alive. To exit at once would
  // leave SQLite's latest scores in its -wal file.
  setTimeout(() => process.exit(0), 1000).unref();
} catch (error) {
  console.error(error instanceof SettingError ? error.message : error);
  process.exit(1);
}
