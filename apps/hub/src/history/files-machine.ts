import type { GameRecord } from '@games/core';
import { download } from '@games/react/kit';
import { assign, fromPromise, setup } from 'xstate';
import { dayOf } from '../calendar.ts';
import { updateSummary } from '../daily/days.ts';
import { getGame } from '../game-list.ts';
import { MAX_FILE_BYTES, type FileContent, type StoredValues } from '../links/files.ts';
import { checkRecord } from '../links/fragments.ts';
import { stashReplay } from '../links/open-link.ts';
import { packRecord } from '../links/packed-record.ts';
import { getLocale, t } from '../translate.ts';
import { exportValues } from './export.ts';
import type { FileAnswer, FileTask } from './files.worker.ts';
import { describeImport } from './import-report.ts';
import { importValues } from './import.ts';
import { askToPersistIfDue } from './persistence.ts';

function inWorker<Result>(task: FileTask): Promise<Result> {
  const worker = new Worker(new URL('./files.worker.ts', import.meta.url), { type: 'module' });
  return new Promise<Result>((resolve, reject) => {
    worker.onmessage = ({ data }: MessageEvent<FileAnswer<Result>>) => {
      if ('result' in data) resolve(data.result);
      else reject(new Error(data.error));
    };
    worker.onerror = () => {
      reject(new Error(t('A part of this page did not load. Check your connection, then reload.')));
    };
    worker.postMessage({ task, locale: getLocale() });
  }).finally(() => {
    worker.terminate();
  });
}

async function openReplay(record: GameRecord): Promise<string[]> {
  const game = getGame(record.game);
  checkRecord(await game.loadRules(), record);
  location.assign(`../${game.id}/${stashReplay(await packRecord(record))}`);
  return [];
}

async function importAll(
  values: StoredValues,
  onProgress: (share: number) => void,
): Promise<string[]> {
  const imported = await importValues(values, onProgress);
  await updateSummary();
  askToPersistIfDue();
  return describeImport(imported);
}

async function exportAll(): Promise<string[]> {
  const { values, games, problem } = await exportValues();
  const file = await inWorker<File>({ values, day: dayOf(Date.now()) });
  download(document, file);
  return [
    t('Saved as {name}, with {count} [game|games] of your history.', {
      name: file.name,
      count: games,
    }),
    ...(problem === undefined ? [] : [problem]),
    ...(file.size > MAX_FILE_BYTES
      ? [t('It is too large to import. Delete some games first.')]
      : []),
  ];
}

interface FilesContext {
  /** The file that is being opened. */
  file: File | undefined;
  /** The share of an import that is done, from 0 to 1. */
  progress?: number;
  /** How the last task went. */
  report?: { lines: string[]; isError?: true };
}

type FilesEvent =
  { type: 'open'; file: File } | { type: 'export' } | { type: 'progress'; progress: number };

interface Opening {
  content: FileContent;
  onProgress: (share: number) => void;
}

export const filesMachine = setup({
  types: { context: {} as FilesContext, events: {} as FilesEvent },
  actors: {
    read: fromPromise<FileContent, File>(({ input }) => inWorker(input)),
    open: fromPromise<string[], Opening>(({ input: { content, onProgress } }) =>
      'record' in content ? openReplay(content.record) : importAll(content.values, onProgress),
    ),
    export: fromPromise(exportAll),
  },
  actions: {
    start: assign(({ event }) => ({
      file: event.type === 'open' ? event.file : undefined,
      progress: undefined,
      report: undefined,
    })),
    report: assign(({ event }) => ({
      report: { lines: Reflect.get(event, 'output') as string[] },
    })),
    reportError: assign(({ context: { file }, event }) => {
      const { message } = Reflect.get(event, 'error') as Error;
      const what = file
        ? t('{name} did not open.', { name: file.name })
        : t('Nothing was exported.');
      return { report: { lines: [`${what} ${message}`], isError: true as const } };
    }),
  },
}).createMachine({
  id: 'files',
  context: { file: undefined },
  initial: 'idle',
  states: {
    idle: {
      exit: 'start',
      on: { open: 'reading', export: 'exporting' },
    },
    reading: {
      description: 'A worker parses and checks the file.',
      invoke: {
        src: 'read',
        input: ({ event }) => Reflect.get(event, 'file') as File,
        onDone: 'opening',
        onError: { target: 'idle', actions: 'reportError' },
      },
    },
    opening: {
      description: 'Imports an export a batch at a time, or goes to a replay.',
      invoke: {
        src: 'open',
        input: ({ event, self }): Opening => ({
          content: Reflect.get(event, 'output') as FileContent,
          onProgress(progress) {
            self.send({ type: 'progress', progress });
          },
        }),
        onDone: { target: 'idle', actions: 'report' },
        onError: { target: 'idle', actions: 'reportError' },
      },
      on: { progress: { actions: assign(({ event: { progress } }) => ({ progress })) } },
    },
    exporting: {
      invoke: {
        src: 'export',
        onDone: { target: 'idle', actions: 'report' },
        onError: { target: 'idle', actions: 'reportError' },
      },
    },
  },
});
