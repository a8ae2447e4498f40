import { build } from 'vite';

/** A module and all that it imports, as one script that puts its exports under a global name. */
export async function bundle(entry, name) {
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'silent',
    define: { 'process.env.NODE_ENV': '"production"' },
    build: { lib: { entry, name, formats: ['iife'] }, write: false },
  });
  return output[0].code;
}
