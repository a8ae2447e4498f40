import { InputError, type GameRecord } from '@games/core';
import { checkVersion, mismatch, readObject, readText } from '@games/core/kit';
import { digest } from '../digest.ts';
import { t } from '../translate.ts';
import { packRecord, unpackRecord } from './packed-record.ts';
import { newerFormat } from './packing.ts';

const FORMAT = 1;
/** Ten years of ten games a day take about 50 MB. */
export const MAX_FILE_BYTES = 256_000_000;
const [REPLAY, BACKUP] = ['game-hub-replay', 'game-hub-backup'];

/** What is in storage, by its key. */
export type StoredValues = Record<string, string>;

export type FileContent = { record: GameRecord } | { values: StoredValues };

export async function replayFile(record: GameRecord): Promise<File> {
  const seed = record.seed.replace(/[^\w-]+/g, '_').slice(0, 40);
  return fileOf(`${record.game}-${seed}`, { kind: REPLAY, record: await packRecord(record) });
}

export function backupFile(values: StoredValues, day: string): File {
  return fileOf(`game-hub-${day}`, { kind: BACKUP, check: checksumOf(values), values });
}

function fileOf(name: string, fields: object): File {
  const text = `${JSON.stringify({ format: FORMAT, ...fields }, null, 1)}\n`;
  return new File([text], `${name}.json`, { type: 'application/json' });
}

/** It does not depend on the order of the keys, which another program may change. */
const checksumOf = (values: StoredValues): string =>
  digest(Object.entries(values).sort(([a], [b]) => (a < b ? -1 : 1)));

/** Reads a replay, a backup, or a record as `getRecord` returns it. Throws `InputError`. */
export async function readFile(file: Blob): Promise<FileContent> {
  const data = await jsonOf(file);
  if (!('kind' in data) && 'game' in data && 'moves' in data) return { record: data as GameRecord };
  if (!('kind' in data) || typeof data.kind !== 'string' || !data.kind.startsWith('game-hub-'))
    throw unknownFile();
  if ('format' in data && typeof data.format === 'number' && data.format > FORMAT)
    throw newerFormat();
  checkVersion('file', data, 'format', FORMAT);

  if (data.kind === REPLAY) {
    const { record } = readObject('file', data, ['format', 'kind', 'record']);
    return { record: await unpackRecord(readText('file.record', record)) };
  }
  if (data.kind !== BACKUP) throw mismatch('file.kind', `${REPLAY} or ${BACKUP}`, data.kind);
  const { check, values } = readObject('file', data, ['format', 'kind', 'check', 'values']);
  const isValid = values instanceof Object && checksumOf(values as StoredValues) === check;
  if (!isValid || Object.values(values).some((value) => typeof value !== 'string')) {
    throw new InputError(t('It has been changed since it was exported, so none of it is trusted.'));
  }
  return { values: values as StoredValues };
}

const unknownFile = (): InputError =>
  new InputError(t('It is not a replay or an export of Game Hub.'));

async function jsonOf(file: Blob): Promise<object> {
  if (file.size === 0) throw new InputError(t('It is empty.'));
  if (file.size > MAX_FILE_BYTES)
    throw new InputError(t('It is larger than {most} MB.', { most: MAX_FILE_BYTES / 1e6 }));
  const bytes = new Uint8Array(await file.arrayBuffer());
  // Notepad and PowerShell save UTF-16, where the opening brace has a zero byte on one side.
  const isBig = bytes[0] === 0 || bytes[0] === 0xfe;
  const isLittle = bytes[1] === 0 || bytes[0] === 0xff;
  const text = new TextDecoder(isBig ? 'utf-16be' : isLittle ? 'utf-16le' : 'utf-8')
    .decode(bytes)
    .trim();
  if (!text.startsWith('{')) {
    if (![REPLAY, BACKUP].some((kind) => text.includes(`"${kind}"`))) throw unknownFile();
    throw new InputError(
      t('It has other text around it. Keep only the part from the first { to the last }.'),
    );
  }
  try {
    return JSON.parse(text) as object;
  } catch {
    if (!text.slice(0, 200).includes('"format"')) throw unknownFile();
    throw new InputError(t('It is cut short, or damaged: it is no longer valid JSON.'));
  }
}
