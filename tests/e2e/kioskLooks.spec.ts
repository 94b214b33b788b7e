import { playlistUri } from '#shared/music.ts';
import { signInChild, signInParent, unlockToParentSpace } from '#tests/support/people.ts';
import { field, forceRoute } from './support/forms.ts';
import { expect, screenshot, test } from './support/index.ts';
import { button, inspect, openPlayer, openTab, openTile, play, region } from './support/kiosk.ts';
import { startVoice } from './support/voice.ts';

test('a little one enters by pictures, is spoken to, and may click twice', async ({
  app,
  demo,
  speaker,
  scratch,
}) => {
  const { lea, parent } = demo;
  let page = await app.launch();
  await unlockToParentSpace(app.call, parent);

  await test.step('a parent is told that there is no voice, and chooses a picture code', async () => {
    await forceRoute(page, '/children');
    await button(region(page, 'Léa'), 'Modifier le profil').click();
    await expect(field(page, 'Apparence')).toContainText('Selon son âge (Petit)');
    await expect(page.getByText('n’a pas de voix française')).toContainText('speech-dispatcher');
    await field(page, 'Des images à la place des chiffres').check();
    await button(page, 'Enregistrer').click();
    await expect(page.getByText('Choisissez les 4 images du code')).toBeVisible();
    for (const name of ['Pomme', 'Pomme', 'Lune', 'Ballon']) await button(page, name).click();
    await inspect(page, 'child-look-fields', null);
    await button(page, 'Enregistrer').click();
    await expect(region(page, 'Léa')).toContainText('code en images');
  });

  using voice = await startVoice(scratch);
  page = await app.restart(voice.env);
  const wall = page.getByRole('list', { name: 'Ma musique et mes histoires' });

  await test.step('a double click types nothing on the next screen, but repeats a key', async () => {
    await button(page, 'Hugo').dblclick({ delay: 80 });
    await expect(page.getByRole('img', { name: 'Chiffres tapés : 0 sur 4' })).toBeVisible();
    await button(page, 'Retour').dblclick({ delay: 80 });
    await button(page, 'Léa').dblclick({ delay: 80 });
    await inspect(page, 'picture-code', null);
    await button(page, 'Pomme').dblclick();
    await button(page, 'Lune').click();
    await button(page, 'Ballon').click();
    await page.mouse.move(0, 0);
    await expect(wall).toBeVisible();
  });

  async function loudnessOfAName(): Promise<number> {
    await speaker.waitForSilence();
    speaker.mark();
    await play(wall, 'Au fond du jardin').hover();
    await speaker.waitForSound();
    await speaker.waitForSilence();
    await page.mouse.move(0, 0);
    return speaker.peak();
  }

  await test.step('a cover says its name, under the ceiling', async () => {
    const loud = await loudnessOfAName();
    await unlockToParentSpace(app.call, parent);
    await app.call('rules.setOverrides', {
      childId: lea.childId,
      overrides: { filterLevel: 'strict', volumeCeiling: 30 },
    });
    await app.call('lock.handBack');
    expect((await loudnessOfAName()) / loud).toBeLessThan(0.35);
  });

  await test.step('a double click plays, and opens a dialog', async () => {
    await play(wall, 'Au fond du jardin').dblclick({ delay: 150 });
    await expect.poll(async () => (await app.call('player.state')).positionMs).toBeGreaterThan(1000);
    await button(page, /^Il te reste/).dblclick({ delay: 150 });
    await expect(page.getByRole('dialog').getByRole('textbox')).toHaveCount(0);
    await button(page, 'Fermer').dblclick({ delay: 150 });
    await expect(page.getByRole('dialog')).toBeHidden();
    await button(region(page, 'Lecteur'), 'Pause').dblclick({ delay: 150 });
    await page.mouse.move(0, 0);
    await speaker.waitForSilence();
  });

  await test.step('closed listening says why', async () => {
    await unlockToParentSpace(app.call, parent);
    await app.call('rules.setMoments', { childId: lea.childId, week: [[]] });
    await app.call('lock.handBack');
    await speaker.waitForSound();
    await expect(button(page, 'Écouter le message')).toBeVisible();
  });
  await app.quit();
});

test('a twelve-year-old has a player of their own', async ({ app, demo, speaker }) => {
  const { hugo, parent } = demo;
  let page = await app.launch();
  await signInParent(app.call, parent);
  const birthDate = `${new Date().getFullYear() - 13}-06-01`;
  await app.call('children.update', { childId: hugo.childId, name: 'Hugo', emoji: '🦊', birthDate });
  await signInChild(app.call, hugo);
  const titles = async (name: 'player.queue') => (await app.call(name)).map(({ title }) => title);
  const status = async () => (await app.call('player.state')).status;

  await expect(page.getByRole('heading', { name: 'Salut Hugo' })).toBeVisible();
  await expect(region(page, 'Mon top').getByRole('listitem')).toHaveCount(5);
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(17, 17, 20)');
  await expect(region(page, 'Artistes')).toBeVisible();
  await expect(page.getByRole('main')).not.toContainText(
    /Top 5 des enfants|comptines de Ritournelle|Frère Jacques/,
  );
  await expect(button(page, /^Il te reste/)).toHaveText(/^1\sh$/);

  await openTile(region(page, 'Albums'), 'En route pour la mer');
  await button(page, /^Ajouter aux favoris.*En route pour la mer/).click();
  await button(page, /^Lire tout/).click();
  await speaker.waitForSound();
  await page.keyboard.press('Space');
  await expect.poll(status).toBe('paused');
  await inspect(page, 'big-album', 48);

  await openTab(page, 'Accueil');
  await inspect(page, 'big-home', 48);
  await screenshot(page, 'big-home', '1366x3600');
  await page.getByRole('textbox').pressSequentially('frere jacques');
  await button(page, 'Lire ensuite\u00a0: Frère Jacques').click();
  await expect.poll(async () => (await titles('player.queue'))[1]).toBe('Frère Jacques');
  expect(await status()).toBe('paused');
  await openPlayer(page);
  await expect(page.getByRole('list', { name: 'À suivre' }).getByRole('listitem').first()).toContainText(
    'Frère Jacques',
  );
  await inspect(page, 'big-player', 48);

  await openTab(page, 'Playlists');
  await expect(region(page, 'Mes Favoris').getByRole('link', { name: 'En route pour la mer' })).toBeVisible();
  const { id } = (await app.call('playlists.mine')).find(({ kind }) => kind === 'own')!;
  const order = async () =>
    (await app.call('music.open', { uri: playlistUri(id) })).entries.map(({ title }) => title);
  const [first, second, ...rest] = await order();
  await forceRoute(page, `/playlists-enfant/${id}`);
  await button(page, `Descendre\u00a0: ${first}`).click();
  await expect.poll(order).toEqual([second, first, ...rest]);
  await button(page, `Retirer de la playlist\u00a0: ${second}`).dblclick({ delay: 150 });
  await expect.poll(order).toEqual([first, ...rest]);
  await button(page, 'Annuler').click();
  await expect.poll(order).toEqual([second, first, ...rest]);

  await button(page, 'Menu').click();
  await button(page, 'Apparence').click();
  await inspect(page, 'big-style', 48);
  await button(page, 'Clair').click();
  await expect(button(page, 'Clair')).toHaveAttribute('aria-pressed', 'true');
  await button(page, 'Turquoise').click();
  await button(page, 'Fermer').click();
  await inspect(page, 'big-playlist-light', 48);

  page = await app.restart();
  await signInChild(app.call, hugo);
  await expect(page.locator('html')).toHaveAttribute('data-colour', 'teal');
  await expect(page.locator('html')).toHaveAttribute('data-mantine-color-scheme', 'light');
  await unlockToParentSpace(app.call, parent);
  await app.call('rules.setMoments', { childId: hugo.childId, week: [[]] });
  await app.call('lock.handBack');
  await expect(page.getByRole('heading', { name: 'Pas d’écoute pour le moment' })).toBeVisible();
  await inspect(page, 'big-closed', 48);
});
