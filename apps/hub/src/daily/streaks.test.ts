import { afterEach, expect, test, vi } from 'vitest';
import { addDays, dayOf, startOf } from '../calendar.ts';
import { currentStreak, joinStreaks, lengthOf, streaksIn } from './streaks.ts';

const [LOS_ANGELES, TOKYO] = ['America/Los_Angeles', 'Asia/Tokyo'];

afterEach(() => vi.unstubAllEnvs());

test.each([
  [LOS_ANGELES, '2026-12-31', '2026-12-31T08:00Z', 24],
  [LOS_ANGELES, '2027-03-14', '2027-03-14T08:00Z', 23],
  [LOS_ANGELES, '2027-11-07', '2027-11-07T07:00Z', 25],
  ['Pacific/Kiritimati', '2027-01-01', '2026-12-31T10:00Z', 24],
  ['Asia/Kathmandu', '2027-01-01', '2026-12-31T18:15Z', 24],
  // Its clocks skip midnight.
  ['America/Santiago', '2026-09-06', '2026-09-06T04:00Z', 23],
])('in %s, %s begins at %s and lasts %i hours', (zone, day, start, hours) => {
  vi.stubEnv('TZ', zone);
  const at = Date.parse(start);
  expect([dayOf(at - 1), dayOf(at), startOf(day)]).toEqual([addDays(day, -1), day, at]);
  expect(startOf(addDays(day, 1)) - at).toBe(hours * 3_600_000);
});

/** "Tu 18:00" is that local time in the week of Monday, 8 March 2027. Los Angeles' Sunday is short. */
function timeOf(text) {
  const [name, time] = text.split(' ');
  const index = ['Mo', 'Tu', 'We', 'Th', 'Fr', 'Sa', 'Su', 'Mo2'].indexOf(name);
  return Date.parse(`${addDays('2027-03-08', index)}T${time}`);
}

const timesOf = (list) => list.split(', ').filter(Boolean).map(timeOf);
function streakIn(entries, now) {
  const streak = currentStreak(joinStreaks(streaksIn(entries)), now);
  return streak ? lengthOf(streak) : 0;
}

const played = (at) => ({ at, daily: dayOf(at), calendar: 'local' });
const playedByUtc = (at) => ({ at, daily: new Date(at).toISOString().slice(0, 10) });

test.each([
  ['', 'Mo 12:00', 0],
  ['Mo 12:00, Tu 12:00, We 18:00', 'We 18:00', 3],
  ['Mo 12:00, Tu 12:00, We 18:00', 'Th 23:59', 3],
  ['Mo 12:00, Tu 12:00, We 18:00', 'Fr 00:00', 0],
  ['Mo 08:00, Mo 20:00', 'Mo 21:00', 1],
  ['Mo 23:00, We 00:30, Th 12:00', 'Th 12:00', 2],
  ['Sa 23:30, Su 23:30, Mo2 00:10', 'Mo2 00:20', 3],
])('games at %j are, at %s, a streak of %i', (times, now, streak) => {
  for (const zone of [LOS_ANGELES, TOKYO]) {
    vi.stubEnv('TZ', zone);
    expect(streakIn(timesOf(times).map(played), timeOf(now))).toBe(streak);
  }
});

test('a game that runs past midnight counts for its own day alone', () => {
  vi.stubEnv('TZ', TOKYO);
  const entries = [played(timeOf('Mo 12:00')), played(timeOf('Tu 23:50'))];
  entries[1].at = timeOf('We 00:10');
  expect(['We 12:00', 'Th 00:00'].map((now) => streakIn(entries, timeOf(now)))).toEqual([2, 0]);
});

test.each([
  [LOS_ANGELES, 'Mo 12:00, Tu 12:00, We 18:00', '', 'We 19:00', 3],
  [LOS_ANGELES, 'Mo 18:00, Tu 18:00, We 18:00', '', 'We 19:00', 3],
  [LOS_ANGELES, 'Mo 18:00, Tu 18:00, We 18:00', 'Th 18:00', 'Th 19:00', 4],
  // Thursday's challenge was played on Wednesday, and is shown as done.
  [LOS_ANGELES, 'Mo 18:00, Tu 18:00, We 18:00', 'Fr 18:00', 'Fr 19:00', 4],
  [LOS_ANGELES, 'Mo 12:00, Mo 18:00, We 12:00', 'Th 12:00', 'Th 19:00', 4],
  [LOS_ANGELES, 'Mo 12:00, We 12:00', '', 'We 19:00', 1],
  [TOKYO, 'Mo 08:00, Tu 08:00, We 08:00', '', 'Th 08:00', 3],
  [TOKYO, 'Mo 08:00, Tu 08:00, We 08:00', 'Th 20:00', 'Fr 08:00', 4],
  [TOKYO, 'Mo 12:00, Tu 12:00', '', 'Th 08:00', 2],
  [TOKYO, 'Mo 12:00, Tu 12:00', 'Th 08:00', 'Fr 12:00', 3],
  [TOKYO, 'Mo 12:00, Tu 12:00', '', 'Th 12:00', 0],
])('in %s, games by the UTC day at %j, then %j, are at %s a streak of %i', (...row) => {
  const [zone, before, after, now, streak] = row;
  vi.stubEnv('TZ', zone);
  const entries = [...timesOf(before).map(playedByUtc), ...timesOf(after).map(played)];
  expect(streakIn(entries, timeOf(now))).toBe(streak);
});
