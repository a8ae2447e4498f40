// Reads the TLS settings of DATABASE_URL as libpq, and so psql, reads them.
import { X509Certificate } from 'node:crypto';
import { createSecureContext, type SecureContextOptions } from 'node:tls';
import pg from 'pg';
import { SettingError } from '../settings.ts';

/** The driver tries one kind of connection, so a mode that allows two is tried as each in turn. */
const ATTEMPTS = new Map([
  ['disable', ['disable']],
  ['allow', ['disable', 'require']],
  ['prefer', ['require', 'disable']],
  ['require', ['require']],
  ['verify-ca', ['verify-ca']],
  ['verify-full', ['verify-full']],
]);

const FILES = ['sslrootcert', 'sslcert', 'sslkey'];

/** The connection strings to try, in order. Throws `SettingError`. */
export function connectionStrings(url: string, env: NodeJS.ProcessEnv): string[] {
  const [address = '', ...rest] = url.split('?');
  const query = new URLSearchParams(rest.join('?'));
  for (const name of ['sslmode', ...FILES]) {
    const byDefault = env[`PG${name.toUpperCase()}`];
    if (byDefault && !query.has(name)) query.set(name, byDefault);
  }
  const mode = modeOf(query);
  const attempts = ATTEMPTS.get(mode);
  if (!attempts) {
    const modes = [...ATTEMPTS.keys()].join(', ');
    throw new SettingError(`sslmode must be one of ${modes}, but is ${JSON.stringify(mode)}.`);
  }
  if (query.get('sslrootcert') === 'system') query.delete('sslrootcert');
  query.set('uselibpqcompat', 'true');
  return attempts.map((attempt) => {
    query.set('sslmode', attempt);
    return checked(`${address}?${query.toString()}`, query);
  });
}

function modeOf(query: URLSearchParams): string {
  const [mode, ssl, root] = ['sslmode', 'ssl', 'sslrootcert'].map((name) => query.get(name));
  // These spellings are the driver's own, and keep the meaning that it gives them.
  if ((mode ?? ssl) === 'no-verify') return 'require';
  if (!mode && (ssl === 'true' || ssl === '1' || FILES.some((name) => query.has(name)))) {
    return 'verify-full';
  }
  // Anyone can get a certificate from a public authority, so only the name in it proves anything.
  if (root === 'system' || (mode === 'verify-ca' && !root)) return 'verify-full';
  return mode ?? 'prefer';
}

/** The driver would report these faults only on connecting, and some as the server's. */
function checked(connectionString: string, query: URLSearchParams): string {
  let tls: SecureContextOptions;
  try {
    tls = Object(new pg.Client({ connectionString }).ssl) as SecureContextOptions;
  } catch (error) {
    const { message, syscall, path } = error as NodeJS.ErrnoException;
    if (error instanceof TypeError || error instanceof URIError) {
      throw new SettingError('DATABASE_URL is not a valid address. Percent-encode its password.');
    }
    const names = FILES.filter((name) => query.has(name) && (!path || query.get(name) === path));
    const what = syscall ? `The file in ${names.join(' or ')} cannot be read` : 'DATABASE_URL';
    throw new SettingError(`${what}: ${message}`);
  }
  try {
    if (query.has('sslrootcert') && tls.ca !== undefined) new X509Certificate(tls.ca as string);
  } catch {
    throw new SettingError('The file in sslrootcert has no certificate in PEM format.');
  }
  try {
    createSecureContext(tls);
  } catch (error) {
    const { message } = error as Error;
    throw new SettingError(`sslcert and sslkey are not a certificate and its key: ${message}`);
  }
  return connectionString;
}
