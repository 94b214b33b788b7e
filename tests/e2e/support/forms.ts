import { expect, type Locator, type Page } from '@playwright/test';
import { expectAccessible } from './accessibility.ts';
import { screenshot } from './screenshot.ts';

type Scope = Page | Locator;

export const button = (scope: Scope, name: string | RegExp) =>
  scope.getByRole('button', { name, exact: true });
export const link = (scope: Scope, name: string) => scope.getByRole('link', { name, exact: true });
export const field = (scope: Scope, label: string) => scope.getByLabel(label, { exact: true });

/** Runs axe on the screen as it is, and takes its pictures when they are asked for. */
export async function inspect(page: Page, name: string): Promise<void> {
  await expectAccessible(page);
  await screenshot(page, name, ['1024x600', '1366x768']);
}

/** Goes through the birth date's calendar, paging back to the year's decade if need be. */
export async function pickDate(page: Page, year: string, month: string, day: string): Promise<void> {
  await button(page, 'Ouvrir le calendrier').click();
  await expect(button(page, 'Décennie précédente')).toBeVisible();
  while (!(await button(page, year).isVisible())) await button(page, 'Décennie précédente').click();
  await button(page, year).click();
  await page.getByRole('button', { name: month }).click();
  await button(page, day).click();
  await expect(button(page, day).and(page.locator('table *'))).toBeHidden();
}

/** Confirms the key on show, and answers it. */
export async function typeBackRecoveryKey(page: Page): Promise<string> {
  const key = await page.getByRole('status', { name: 'Clé de secours' }).innerText();
  await field(page, 'Recopiez les 4 derniers caractères').fill(key.slice(-4).toLowerCase());
  await button(page, 'J’ai mis ma clé en lieu sûr').click();
  return key;
}

/** Goes to an address that no click offers, as only a meddler could. */
export function forceRoute(page: Page, route: string): Promise<void> {
  return page.evaluate((to) => {
    history.pushState(null, '', to);
    dispatchEvent(new PopStateEvent('popstate'));
  }, route);
}
