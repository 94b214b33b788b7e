import { expect, type Locator, type Page } from '@playwright/test';
import { SIGN_UP } from '#tests/support/people.ts';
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

/** From the landing page to the children's form. */
export async function signUpByHand(page: Page, children: number): Promise<void> {
  await link(page, 'Commencer gratuitement').click();
  const typed = {
    Prénom: 'Camille',
    Nom: 'Martin',
    'E-mail': SIGN_UP.email,
    'Mot de passe': SIGN_UP.password,
    'Date de naissance': '12/04/1988',
    'Nombre d’enfants': String(children),
    Ville: 'Nantes',
  };
  for (const [label, value] of Object.entries(typed)) await field(page, label).fill(value);
  await field(page, "J'accepte les CGU et CGV").check();
  await button(page, 'Créer mon compte').click();
  await typeBackRecoveryKey(page);
}

/** Counts the presses of the mouse on this page from now on. */
export async function countClicks(page: Page): Promise<{ count: number }> {
  const clicks = { count: 0 };
  await page.exposeFunction('countClick', () => (clicks.count += 1));
  await page.evaluate("addEventListener('pointerdown', () => countClick(), true)");
  return clicks;
}

/** Goes to an address that no click offers, as only a meddler could. */
export function forceRoute(page: Page, route: string): Promise<void> {
  return page.evaluate((to) => {
    history.pushState(null, '', to);
    dispatchEvent(new PopStateEvent('popstate'));
  }, route);
}
