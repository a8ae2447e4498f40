// Parsing and checking years of games takes a second or more, which the page should not wait for.
import type { Locale } from '@games/react/translate';
import { backupFile, readFile, type StoredValues } from '../links/files.ts';
import { setLocale } from '../translate.ts';

export type FileTask = File | { values: StoredValues; day: string };
export type FileAnswer<Result> = { result: Result } | { error: string };

async function run(task: FileTask): Promise<unknown> {
  return task instanceof File ? readFile(task) : backupFile(task.values, task.day);
}

addEventListener('message', ({ data }: MessageEvent<{ task: FileTask; locale: Locale }>) => {
  setLocale(data.locale);
  run(data.task).then(
    (result) => {
      postMessage({ result });
    },
    (error: unknown) => {
      postMessage({ error: (error as Error).message });
    },
  );
});
