import { expect } from '@playwright/test';

const IN_MENU =
  /^(New game|Undo|Redo|Retry|Hint|Watch|Modes|Top ten|Look|All rules|Log|Replay|Step|Skip|Pace: .*|Trackpad mode|Help|Share|Settings|Inspect)$/;

/** The button of that name in the top dialog or on the page, or else in the menu, which it opens. */
export async function findButton(page, name, exact = false) {
  const named = page.getByRole('button', { name, exact });
  const menu = page.getByRole('button', { name: 'Menu', exact: true });
  if (typeof name !== 'string' || !IN_MENU.test(name)) return named;
  await expect(named.or(menu).first()).toBeVisible();
  if ((await named.count()) === 0) await menu.click();
  return named.last();
}

export async function press(page, name, exact = false) {
  await (await findButton(page, name, exact)).click();
}
