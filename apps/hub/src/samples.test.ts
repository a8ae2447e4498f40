// The hub's own part of what the release wrote in a browser. The games' part is opened in
// packages/react/src/storage/release.test.tsx.
import { replay } from '@games/core';
import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { getGame } from './game-list.ts';
import { entryName } from './history/entries.ts';
import { exportValues } from './history/export.ts';
import { storedEntries } from './history/history.fixture.ts';
import { describeImport } from './history/import-report.ts';
import { importValues } from './history/import.ts';
import { readFile } from './links/files.ts';
import { recallChallenge } from './links/fragments.ts';
import { openLink } from './links/open-link.ts';
import { packRecord, unpackRecord } from './links/packed-record.ts';
import { unpack } from './links/packing.ts';
import './play.fixture.ts';
import { reloadSettings, useSettings } from './settings/settings.ts';
import { showToast } from './ui/messages.tsx';

vi.mock('./ui/messages.tsx', () => ({ showToast: vi.fn() }));

const sample = (name) =>
  readFileSync(`${import.meta.dirname}/../e2e/samples/release-0.1.0/${name}.json`, 'utf8');
const { values } = JSON.parse(sample('export'));
const links = JSON.parse(sample('links'));

function open(address) {
  const [game, fragment] = address.split('/#');
  return openLink(game, `#${fragment}`, {});
}

/** A 2048 entry gains the field `canPlayOn`. */
async function expectAllStored() {
  const exported = Object.entries((await exportValues()).values);
  const asReleased = exported.map(([key, text]) => [key, text.replace(',"canPlayOn":false', '')]);
  expect(Object.fromEntries(asReleased)).toEqual(values);
  expect(Object.keys(localStorage).join()).not.toContain(':history:');
}

test('the export is imported whole', async () => {
  const file = await readFile(new Blob([sample('export')]));
  expect(describeImport(await importValues(file.values))).toEqual([
    'Imported. 5 games joined your history.',
    'Came in: 4 stars, 9 settings, 1 best run, 1 rule text, 1 rule set, 18 saved games and 5 top-ten lists.',
  ]);
  await expectAllStored();
  expect(showToast).not.toHaveBeenCalled();
});

test('each game in the history moves to the database, and replays to its score', async () => {
  Object.assign(localStorage, values);
  const entries = await storedEntries();
  expect(entries).toHaveLength(5);
  for (const entry of entries) {
    const rules = await getGame(entry.game).loadRules();
    const { record } = (await open(`${entry.game}/#replay=${entryName(entry)}`)).replay;
    expect(rules.score(replay(rules, record))).toBe(entry.score);
  }
  await expectAllStored();
});

test('the settings and the challenge are read', async () => {
  const { address } = links['2048 3x3 try'];
  const { challenge } = await open(address);
  Object.assign(localStorage, values);
  expect(`2048/${recallChallenge('2048', challenge)}`).toBe(address);
  expect({ ...localStorage }).toEqual(values);

  reloadSettings();
  const { sound, ...others } = JSON.parse(values['game-hub:settings']);
  const parts = { music: sound, effects: sound, vibration: sound };
  expect({ format: 1, ...useSettings.getState() }).toEqual({
    language: 'system',
    ...others,
    ...parts,
  });
});

test.each(Object.entries(links))('the link "%s" opens', async (name, { address, moves }) => {
  const opened = await open(address);
  expect(opened.problem).toBeUndefined();
  if (name.endsWith('watch')) expect(opened.replay.record.moves).toHaveLength(moves);
  else if (name.endsWith('try')) expect(opened.challenge.seed).toEqual(expect.any(String));
  else expect(opened.config.rules).toBe('🐌 🌱 -> . 🐌');
});

test('each record is packed again to the same bytes', async () => {
  const records = Object.values(links).flatMap(
    ({ address }) => /#(?:watch|race)=(.*)/.exec(address)?.[1] ?? [],
  );
  expect(records).toHaveLength(6);
  // Engines deflate differently, so the bytes are compared before that step.
  for (const text of records) {
    expect(await unpack(await packRecord(await unpackRecord(text)))).toEqual(await unpack(text));
  }
});

test('each link of format 2 opens as its twin of format 1 does', async () => {
  const [first, second] = ['../links-1', '../links-2'].map((name) => JSON.parse(sample(name)));
  for (const [name, address] of Object.entries(first)) {
    const [old, opened] = [await open(address), await open(second[name])];
    expect(opened.problem).toBeUndefined();
    expect(JSON.stringify(opened)).toBe(JSON.stringify(old));
  }
  expect((await open(second.draft)).config.draft).toBe('🐌 🌱 -> . 🐌 # slow');
});
