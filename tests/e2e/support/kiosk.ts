import { expect, type Locator, type Page } from '@playwright/test';
import { expectAccessible } from './accessibility.ts';
import { ALL_SIZES, screenshot } from './screenshot.ts';
import { button } from './forms.ts';

type Scope = Page | Locator;

export { button };
export const play = (scope: Scope, title: string): Locator =>
  scope.getByRole('button', { name: `Lire ${title}` });
export const region = (page: Page, name: string): Locator => page.getByRole('region', { name });
export const openTab = (page: Page, name: string): Promise<void> =>
  page.getByRole('navigation').getByRole('link', { name }).click();
export const openTile = (scope: Scope, name: string): Promise<void> =>
  scope.getByRole('link', { name }).first().click();

export async function openPlayer(page: Page): Promise<Locator> {
  await openTile(region(page, 'Lecteur'), 'Lecture en cours');
  return region(page, 'Lecture en cours');
}

/** The screen passes axe, and none of its controls is smaller than `targetPx`. */
export async function inspect(page: Page, name: string, targetPx: 48 | 64 | 80 | null): Promise<void> {
  await screenshot(page, name, ALL_SIZES);
  await expect.soft(expectAccessible(page), name).resolves.toBeUndefined();
  if (targetPx === null) return;
  const small = await page.evaluate(
    (least) =>
      [...document.querySelectorAll<HTMLElement>('a, button, input')]
        .filter((control) => control.checkVisibility({ visibilityProperty: true }))
        .filter((control) => Math.min(control.offsetWidth, control.offsetHeight) < least)
        .map((control) => control.outerHTML),
    targetPx,
  );
  expect.soft(small, `${name}: targets under ${targetPx} px`).toEqual([]);
}
