import { expect, test } from './hub.fixture.ts';

test.use({ timezoneId: 'America/Los_Angeles' });

test('the home page counts down to the player’s midnight, and then turns the day', async ({
  page,
}) => {
  // This day has 25 hours.
  await page.clock.install({ time: Date.parse('2026-11-01T00:30-07:00') });
  await page.goto('');
  const link = page.getByRole('link', { name: /^Today’s Dig/ });
  await expect(page.getByText('Nov 1, 2026 · next in 24 h 30 min')).toBeVisible();

  await page.clock.pauseAt(Date.parse('2026-11-01T23:59:30-08:00'));
  await expect(page.getByText('Nov 1, 2026 · next in 1 min')).toBeVisible();
  await expect(link).toHaveAttribute('href', 'dig/?seed=daily-2026-11-01');
  await page.clock.runFor(30_000);
  await expect(page.getByText('Nov 2, 2026 · next in 24 h')).toBeVisible();
  await expect(link).toHaveAttribute('href', 'dig/?seed=daily-2026-11-02');
});
