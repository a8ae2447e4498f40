import { expect, test } from 'vitest';
import { emptyStorage } from '../play.fixture.ts';
import { saveAccuracy } from './accuracy.ts';
import { accuracyOf } from './entries.ts';
import { exportValues } from './export.ts';
import { finish, recordOf, storedEntries, whole, won } from './history.fixture.ts';
import { importValues } from './import.ts';
import { accuraciesOf } from './statistics.tsx';

const record = recordOf('a', { size: 3 });
const accuracies = async () => (await storedEntries()).map(accuracyOf);

test('a review adds its accuracy to the game’s entry, and changes nothing else', async () => {
  await finish(record);
  const [before] = await storedEntries();
  await saveAccuracy({ record, accuracy: 71.26, judge: 'bot' });
  await saveAccuracy({
    record: recordOf('another player’s', { size: 3 }),
    accuracy: 5,
    judge: 'bot',
  });
  expect(await storedEntries()).toEqual([
    { ...before, review: { version: 1, accuracy: 71.2, judge: 'bot' } },
  ]);
});

test('the expert’s figure replaces the bot’s, and the bot’s never the expert’s', async () => {
  await finish(record);
  for (const [accuracy, judge] of [
    [10, 'bot'],
    [20, 'expert'],
    [30, 'bot'],
  ]) {
    await saveAccuracy({ record, accuracy, judge });
  }
  await finish(record);
  expect(await accuracies()).toEqual([20]);
});

test('the chart has one judge’s figures: the expert’s, once there are any', async () => {
  const other = recordOf('b', { size: 3 });
  const charted = async () => accuraciesOf(await storedEntries()).map(({ score }) => score);
  for (const each of [record, other]) await finish(each);
  await saveAccuracy({ record, accuracy: 80, judge: 'bot' });
  expect(await charted()).toEqual([80]);
  await saveAccuracy({ record: other, accuracy: 50, judge: 'expert' });
  expect(await charted()).toEqual([50]);
});

test('a win that is played on does not keep the figure of its first part', async () => {
  await finish(won);
  await saveAccuracy({ record: won, accuracy: 50, judge: 'bot' });
  await finish(whole);
  expect(await accuracies()).toEqual([undefined]);
});

test.each([true, false])(
  'an import brings it along. The game is here already: %s',
  async (isHere) => {
    await finish(record);
    const unreviewed = (await exportValues()).values;
    await saveAccuracy({ record, accuracy: 80, judge: 'bot' });
    const { values } = await exportValues();

    emptyStorage();
    if (isHere) await finish(record);
    await importValues(values);
    await importValues(unreviewed);
    expect(await accuracies()).toEqual([80]);
  },
);

test.each([
  [{ version: 2, grade: 'A' }, undefined],
  [{ version: 1, accuracy: '<b>' }, 60],
  [null, 60],
])('an entry whose review is %j opens whole, and shows no figure', async (review, afterwards) => {
  await finish(record);
  const [[path, text]] = Object.entries((await exportValues()).values);
  emptyStorage();
  await importValues({ [path]: JSON.stringify({ ...JSON.parse(text), review }) });
  expect(await storedEntries()).toMatchObject([{ review, replay: expect.any(String) }]);
  expect(await accuracies()).toEqual([undefined]);

  // A later release's is left as it is.
  await saveAccuracy({ record, accuracy: 60, judge: 'expert' });
  expect(await accuracies()).toEqual([afterwards]);
});
