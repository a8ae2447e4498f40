import { fileURLToPath } from 'node:url';
import { ApiError } from './api-error.ts';
import { createApp, listen } from './http/server.ts';
import { readSettings, SettingError } from './settings.ts';
import { createStore, openDatabase } from './store/database.ts';
import { createVerifier } from './verify/pool.ts';

const HUB = fileURLToPath(new URL('../../hub/dist', import.meta.url));

async function serve(): Promise<void> {
  const settings = readSettings(process.env);
  const db = openDatabase(settings.database);
  const store = createStore(db, console.error);
  // The hub is served even while the database is unavailable.
  await store(() => Promise.resolve()).catch((error: unknown) => {
    if (!(error instanceof ApiError)) throw error;
  });
  const verifier = createVerifier(settings.pool);
  const app = createApp({ settings, store, verifier, now: Date.now }, HUB, console.error);
  const server = await listen(app, settings);

  // Ctrl-C under npm sends the signal twice, so a second one must not end the process.
  const stopped = new Promise((resolve) => process.on('SIGINT', resolve).on('SIGTERM', resolve));
  const place = 'folder' in settings.database ? settings.database.folder : 'PostgreSQL';
  console.log(`Game Hub is at ${server.url}\nScores are kept in ${place}`);
  await stopped;
  await server.close();
  await Promise.all([verifier.close(), db.destroy()]);
}

try {
  await serve();
} catch (error) {
  console.error(error instanceof SettingError ? error.message : error);
  process.exit(1);
}
