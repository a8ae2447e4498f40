import { expect, test } from 'vitest';
import { dayOf, seedOf, streakOf } from './daily.ts';

test('the day turns at midnight UTC', () => {
  expect(seedOf(dayOf(Date.parse('2026-12-31T18:59-05:00')))).toBe('daily-2026-12-31');
  expect(seedOf(dayOf(Date.parse('2026-12-31T19:00-05:00')))).toBe('daily-2027-01-01');
});

test.each([
  [[], 0],
  [['2027-01-01'], 1],
  [['2026-12-30', '2026-12-31'], 2],
  [['2026-12-29', '2026-12-31', '2027-01-01'], 2],
  [['2026-12-30'], 0],
])('on New Year’s Day, %j is a streak of %i', (days, streak) => {
  expect(streakOf(new Set(days), Date.parse('2027-01-01T08:00Z'))).toBe(streak);
});
