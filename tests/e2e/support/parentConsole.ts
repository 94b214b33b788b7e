import { expect, type Locator, type Page } from '@playwright/test';
import { expectAccessible } from './accessibility.ts';
import { screenshot } from './screenshot.ts';

export { button } from './forms.ts';

export const panel = (page: Page, name: string): Locator => page.getByRole('region', { name, exact: true });
export const row = (within: Page | Locator, hasText: string): Locator =>
  within.getByRole('listitem').filter({ hasText });

const UNDER_MORE = [
  'Recherche',
  'Favoris',
  'Lecteur',
  'Podcasts',
  'Spotify',
  'Classements',
  'Journal',
  'Diagnostics',
];

export async function goTo(page: Page, name: string): Promise<void> {
  const menu = page.getByRole('navigation', { name: 'Navigation principale' });
  if (!UNDER_MORE.includes(name)) return menu.getByRole('link', { name }).click();
  await menu.getByRole('button', { name: 'Plus' }).click();
  await page.getByRole('menuitem', { name }).click();
  await expect(page.getByRole('menu')).toBeHidden();
}

/** Once the screen has loaded: it passes axe, and has its picture taken whole, small and narrow. */
export async function inspect(page: Page, name: string): Promise<void> {
  await expect(page.getByRole('status', { name: 'Chargement' })).toHaveCount(0);
  await expectAccessible(page);
  await screenshot(page, name, ['1366x1500', '1024x600', '440x1500']);
}
