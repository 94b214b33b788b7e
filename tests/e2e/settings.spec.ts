import type { Page } from '@playwright/test';
import { HOURS_ERRORS } from '#shared/rules.ts';
import { signInParent } from '#tests/support/people.ts';
import { expect, test } from './support/index.ts';
import { button, goTo, inspect, panel, row } from './support/parentConsole.ts';

const AWKWARD_NAME = '=<script>alert("100%*")</script>';

const openTab = (page: Page, name: string) => page.getByRole('tab', { name }).click();

async function save(page: Page): Promise<void> {
  await button(page, 'Enregistrer').click();
  await expect(page.getByText('Tout est enregistré.')).toBeVisible();
}

test('a parent sets the rules, and finds them again after a restart', async ({ app, demo }) => {
  // The preview tells whether a song can be heard now, so the hour matters.
  const saturdayMorning = new Date();
  saturdayMorning.setDate(saturdayMorning.getDate() + 13 - saturdayMorning.getDay());
  saturdayMorning.setHours(10, 0, 0, 0);
  let page = await app.launch({ RITOURNELLE_NOW: saturdayMorning.toISOString() });
  async function openSettings(): Promise<void> {
    await signInParent(app.call, demo.parent);
    await page.goto(new URL('/dashboard', page.url()).href);
    await goTo(page, 'Paramètres');
  }
  await openSettings();
  const minutes = () => panel(page, 'Temps d’écoute par jour');
  const week = () => panel(page, 'Moments de la journée');
  const day = (name: string) => week().getByRole('group', { name });
  const saturday = () => minutes().getByRole('group', { name: 'samedi' }).getByRole('slider');
  const dialog = page.getByRole('dialog');

  await test.step('a moment that ends before it starts is refused, and nothing typed is lost', async () => {
    await minutes().getByRole('slider').press('ArrowLeft');
    await day('lundi').getByRole('button', { name: 'Toute la journée' }).click();
    const [start, end] = [dialog.getByLabel('Heure de début'), dialog.getByLabel('Heure de fin')];
    for (const typed of ['00:30', '19:00']) {
      await start.fill('19:00');
      await end.fill(typed);
      await button(dialog, 'Valider').click();
      await expect(start).toHaveAccessibleDescription(HOURS_ERRORS.start);
      await expect(end).toHaveAccessibleDescription(HOURS_ERRORS.end);
      await expect(end).toHaveValue(typed);
    }
    await start.fill('7h15');
    await dialog.getByLabel('Nom').fill('Journée');
    await start.press('Enter');
  });

  await test.step('the week is edited by keyboard and mouse, and says its effect before it is saved', async () => {
    const daytime = day('lundi').getByRole('button', { name: /^Journée/ });
    await daytime.press('ArrowRight');
    await daytime.press('Shift+ArrowLeft');
    await expect(week()).toContainText(/Le lundi, Léa peut écouter 45\smin, de 7\sh\s30 à 19\sh\./);

    await button(day('lundi'), 'Ajouter un moment le lundi').click();
    await dialog.getByLabel('Nom').fill('Dodo');
    await dialog.getByLabel('Ce qu’on peut écouter').selectOption('stories');
    await dialog.getByRole('switch', { name: 'Moment du coucher' }).check();
    await dialog.getByLabel('Une histoire, puis dodo').selectOption('1');
    await dialog.getByLabel('Heure de début').fill('18:30');
    await button(dialog, 'Valider').click();
    await expect(dialog.getByRole('alert')).toContainText('se chevauchent');
    await inspect(page, 'settings-moment');
    await dialog.getByLabel('Heure de début').fill('19:00');
    await button(dialog, 'Valider').click();

    const night = day('lundi').getByRole('button', { name: /^Dodo/ });
    await night.hover();
    const { x, y, width, height } = (await night.boundingBox())!;
    await page.mouse.down();
    await page.mouse.move(x + 1.5 * width, y + height / 2, { steps: 4 });
    await page.mouse.up();
    await expect(night).toHaveAccessibleName(/de 20\sh à 21\sh/);
    await button(week(), 'Copier le lundi vers les autres jours').click();
    await page.getByRole('menuitem', { name: 'Tous les autres jours' }).click();
    await day('mardi').getByRole('button', { name: /^Dodo/ }).press('Delete');
    await expect(day('mardi').getByRole('button', { name: /^Dodo/ })).toBeHidden();
    await button(week(), 'Défaire').click();
    await expect(week().getByRole('button', { name: /^Dodo/ })).toHaveCount(7);
    await inspect(page, 'settings-rules');
    expect((await app.call('rules.get')).defaults).toMatchObject({
      dailyMinutes: [60],
      hours: [{ enabled: false }],
    });
  });

  await test.step('each way out asks first', async () => {
    const waysOut = [
      () => goTo(page, 'Accueil'),
      () => button(page, "Lancer l'espace enfant").click(),
      async () => {
        await button(page, 'Menu utilisateur').click();
        await page.getByRole('menuitem', { name: 'Se déconnecter' }).click();
      },
    ];
    for (const leave of waysOut) {
      await leave();
      await button(dialog, 'Rester').click();
      await expect(dialog).toBeHidden();
    }
    await page.getByLabel("Vacances jusqu'au…").click();
    await button(page, 'Mois suivant').click();
    await page.getByRole('button', { name: /^15 \S+ \d{4}$/ }).click();
    await save(page);

    await page.getByRole('slider', { name: 'Volume maximal' }).press('Home');
    await button(page, 'Hugo').click();
    await button(dialog, 'Quitter sans enregistrer').click();
  });

  await test.step('a child has rules of their own, by weekday', async () => {
    await expect(week()).toContainText('Comme toute la famille');
    await button(page, 'De 7 à 10 ans (son âge)').click();
    await expect(week()).toContainText(/Le lundi, Hugo peut écouter 45\smin, de 7\sh\s15 à 8\sh \(musique\)/);
    await saturday().press('End');
    const byWeekday = minutes().getByRole('checkbox', { name: 'Régler chaque jour' });
    for (const setting of [byWeekday, minutes().getByRole('switch', { name: 'Règle personnelle' })]) {
      await setting.uncheck();
      await setting.check();
      await expect(saturday()).toHaveAttribute('aria-valuenow', '240');
    }
    await page.getByRole('radio', { name: 'Renforcé' }).click();
    await expect(page.getByRole('switch', { name: 'Bloquer le contenu explicite' })).toBeDisabled();
    await inspect(page, 'settings-child');
    await save(page);
  });

  await test.step('blocks and lists', async () => {
    await openTab(page, 'Blocages');
    const name = page.getByRole('combobox', { name: 'Nom', exact: true });
    await button(page, 'Bloquer').click();
    await expect(name).toHaveAccessibleDescription('Indiquez un nom');
    for (const typed of [AWKWARD_NAME, 'Par erreur']) {
      await name.fill(typed);
      await name.press('Enter');
      await expect(row(page, typed)).toBeVisible();
    }
    await button(page, 'Débloquer Par erreur').click();
    await expect(row(page, 'Par erreur')).toBeHidden();

    await name.fill('Caril');
    await expect(page.getByRole('option', { name: 'Le Carillon vert' })).toBeVisible();
    await name.fill('Le Carilon vert');
    await name.press('Enter');
    await expect(row(page, 'Le Carilon vert')).toContainText('Rien de ce nom');
    await inspect(page, 'settings-mistyped-block');
    await page.getByRole('button', { name: /^Corriger en «\sLe Carillon vert/ }).click();
    await expect(row(page, 'Le Carilon vert')).toBeHidden();
    await expect(row(page, 'Le Carillon vert')).toContainText(/\d\stitres couverts/);
    await button(page, 'Débloquer Le Carillon vert').click();

    await button(page, 'Afficher les listes').click();
    await page.getByLabel('Genres sensibles').fill('');
    await button(page, 'Rétablir les genres d’origine').click();
    await page.getByLabel('Mots sensibles').fill(' baskets \n\nbaskets');
    await save(page);
    await inspect(page, 'settings-blocks');
  });

  await test.step('the preview says why a song is held back, and allows it', async () => {
    await openTab(page, 'Autorisations');
    await page.getByRole('searchbox', { name: 'Rechercher comme cet enfant' }).fill('baskets');
    const song = row(page, 'Baskets rouges').first();
    await expect(song).toContainText(/Mot sensible.*baskets/);
    await button(song, 'Autoriser').click();
    await expect(song).toContainText('Visible');
    await expect(page.getByRole('status').filter({ hasText: /titre sensible/ })).toContainText(
      'Baskets rouges',
    );
    await inspect(page, 'settings-preview');
  });

  await test.step('the other sections', async () => {
    await openTab(page, 'Application');
    await page.getByRole('switch', { name: 'Toujours démarrer verrouillé' }).check();
    await save(page);
    await inspect(page, 'settings-kiosk');
    for (const [tab, heading] of [
      ['Autorisations', /Titres et albums approuvés/],
      ['Compte', /Mon compte/],
      ['Sauvegardes', /Sauvegardes/],
      ['Application', /Mises à jour/],
    ] as const) {
      await openTab(page, tab);
      await expect(page.getByRole('heading', { name: heading }).first()).toBeVisible();
    }
  });

  await test.step('after a restart', async () => {
    page = await app.restart();
    await button(page, 'Espace parent').waitFor();
    expect((await app.call('session.get')).locked).toBe(true);
    await app.call('lock.release', { password: demo.parent.password, to: 'parentSpace' });
    await page.goto(new URL('/dashboard', page.url()).href);
    await goTo(page, 'Paramètres');
    await expect(minutes().getByRole('slider')).toHaveAttribute('aria-valuenow', '45');
    await expect(day('vendredi').getByRole('button', { name: /^Journée, de 7\sh\s30/ })).toBeVisible();
    await expect(page.getByRole('slider', { name: 'Volume maximal' })).toHaveAttribute(
      'aria-valuenow',
      '100',
    );
    await expect(panel(page, 'Vacances et jours de maladie')).toContainText(/ 15 \S+ \d{4}/);
    await button(page, 'Hugo').click();
    await expect(saturday()).toHaveAttribute('aria-valuenow', '240');
    await expect(page.getByRole('radio', { name: 'Renforcé' })).toBeChecked();
    await openTab(page, 'Blocages');
    await expect(row(page, AWKWARD_NAME)).toBeVisible();
    const { current, builtIn } = await app.call('rules.lists');
    expect(current).toEqual({ ...builtIn, words: ['baskets'] });
  });

  await test.step('changes that the lock cuts short are found again, unless the settings have changed', async () => {
    const atLogin = page.getByRole('switch', { name: 'Ouvrir Ritournelle avec la session' });
    async function lockAndComeBack(): Promise<void> {
      await app.call('lock.engage');
      await button(page, 'Espace parent').click();
      await page.getByRole('dialog').getByLabel('Mot de passe').fill(demo.parent.password);
      await page.keyboard.press('Enter');
      await page.getByRole('dialog').getByRole('button', { name: 'Ouvrir l’espace parent' }).click();
      await goTo(page, 'Paramètres');
      await openTab(page, 'Application');
    }
    await openTab(page, 'Application');
    await atLogin.check();
    await lockAndComeBack();
    await expect(atLogin).toBeChecked();
    await expect(page.getByText('Modifications non enregistrées')).toBeVisible();

    await app.call('kiosk.setOptions', { openAtLogin: false, alwaysStartLocked: false });
    await lockAndComeBack();
    await expect(atLogin).not.toBeChecked();
    await expect(page.getByText('Tout est enregistré.')).toBeVisible();
  });

  await test.step('closing the window with unsaved changes asks first, each time', async () => {
    const close = () =>
      app.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0]!.close());
    await openTab(page, 'Règles');
    await minutes().getByRole('slider').first().press('ArrowLeft');
    async function tryToClose(): Promise<void> {
      // A call's answer shows that main has had the ones before it.
      await app.call('session.get');
      await close();
      await expect(page.getByRole('dialog')).toContainText('Quitter sans enregistrer');
    }
    await tryToClose();
    await button(page, 'Rester').click();
    await expect(page.getByRole('dialog')).toBeHidden();
    await tryToClose();
    // The page may be gone before the click is reported.
    await button(page, 'Quitter sans enregistrer')
      .click()
      .catch(() => {});
    await expect.poll(() => app.isRunning).toBe(false);
  });
});
