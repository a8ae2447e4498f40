import { twistName } from 'dailies';
import { readdirSync, readFileSync } from 'node:fs';
import { phrasesIn } from '../../../../packages/react/src/i18n/catalogue.fixture.ts';
import { addDays } from '../calendar.ts';
import { games } from '../game-list.ts';
import { modesOf } from '../modes/list.ts';

const LABELS = `${import.meta.dirname}/../../../../packages/react/labels`;
const FORTNIGHT = Array.from({ length: 14 }, (_, count) => addDays('2027-01-01', count));

/** Phrases that come as data. */
const DATA = games.flatMap(({ id, tagline }) => [
  tagline,
  ...FORTNIGHT.map((day) => twistName(id, day)),
  ...modesOf(id)
    .flatMap((mode) => [mode, ...(mode.variants ?? [])])
    .flatMap(({ name, about }) => [name, about ?? []].flat())
    .filter((text) => !/^\d×\d$/.test(text)),
]);

const GAME_PHRASES = readdirSync(LABELS).flatMap((file) =>
  Object.keys(JSON.parse(readFileSync(`${LABELS}/${file}`, 'utf8'))),
);

/** The hub's phrases that no game has. */
export const HUB_PHRASES = [...new Set([...phrasesIn(`${import.meta.dirname}/..`), ...DATA])]
  .filter((phrase) => !GAME_PHRASES.includes(phrase))
  .sort();
