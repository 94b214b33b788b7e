import { FAULTS } from '#tests/spotify/faults.ts';
import { signInChild, unlockToParentSpace } from '#tests/support/people.ts';
import { forceRoute } from './support/forms.ts';
import { atSize, expect, screenshot, test } from './support/index.ts';
import { button, inspect, openPlayer, openTab, openTile, play, region } from './support/kiosk.ts';

test('a child who cannot read gets to music in two clicks, and browses by pictures', async ({
  app,
  demo,
  speaker,
}) => {
  const page = await app.launch();
  await button(page, 'Léa').click();
  await expect(button(page, '1')).toBeVisible();
  await page.keyboard.type(demo.lea.pin);
  const covers = page.getByRole('list', { name: 'Ma musique et mes histoires' }).getByRole('button');
  await expect(covers).toHaveCount(10);
  await atSize(page, '1024x600', async () => {
    for (const cover of await covers.all()) await expect(cover).toBeInViewport({ ratio: 1 });
  });
  await play(page, 'Au fond du jardin').click();
  await speaker.waitForSound();
  await inspect(page, 'little-home', 80);
  await button(page, 'Page suivante').click();
  await expect(play(page, 'Frère Jacques')).toBeVisible();
  await button(region(page, 'Lecteur'), 'Pause').click();
  await speaker.waitForSilence();

  await openTab(page, 'Découverte');
  await expect(region(page, 'Top 5 des enfants').getByRole('button', { name: /^Lire/ })).toHaveCount(5);
  await expect(region(page, 'Des idées pour tes 5').getByRole('link', { name: 'Berceuses' })).toBeVisible();
  await expect(page.getByRole('link', { name: 'Dessins animés' })).toHaveCount(0);
  await inspect(page, 'little-discovery', 80);
  await openTile(region(page, 'Albums'), 'Au fond du jardin');
  await button(page, /^Lire tout/).click();
  await speaker.waitForSound();
  await inspect(page, 'little-album', 80);
  await openPlayer(page);
  await expect(page.getByRole('list', { name: 'À suivre' }).getByRole('listitem')).toHaveCount(2);
  await inspect(page, 'little-player', 80);

  await button(page, 'Menu').click();
  await expect(page.getByRole('dialog', { name: 'Léa' })).toBeVisible();
  await expect(page.getByText('Tes parents peuvent voir ce que tu écoutes')).toBeVisible();
  await inspect(page, 'little-menu', 80);
  await button(page, 'Mes Playlists').click();
  await expect(region(page, 'Des idées pour tes 5')).toBeVisible();
  await expect(region(page, "Historique d'écoute").getByRole('listitem')).toHaveCount(10);
  await expect(page.getByRole('textbox')).toHaveCount(0);
  await expect(page.getByRole('main')).not.toContainText(/\d\s(titre|écoute)/);
  await inspect(page, 'little-playlists', 80);
  await openTile(region(page, 'Mes Playlists'), 'Perso');
  await expect(button(page, /^Lire tout/)).toBeVisible();
  await expect(button(page, /^(Supprimer|Renommer|Retirer)/)).toHaveCount(0);

  for (const path of [
    '/child/playlists',
    '/login-enfant/playlists',
    `/playlists-enfant?child_id=${demo.hugo.childId}`,
  ]) {
    await openTab(page, 'Histoires');
    await expect(region(page, 'Mes Playlists')).toBeHidden();
    await forceRoute(page, path);
    await expect(region(page, 'Mes Playlists')).toBeVisible();
    await expect(region(page, 'Des idées pour tes 5')).toBeVisible();
  }

  await button(page, 'Menu').click();
  await button(page, 'Se déconnecter').click();
  await expect(button(page, 'Hugo')).toBeVisible();
  await speaker.waitForSilence();
  expect(await app.call('session.get')).toMatchObject({ locked: true });
});

test('the home screen spares Spotify, and does without it', async ({ app, demo, speaker }) => {
  const { standIn, hugo } = demo;
  // The playlists' copies on Spotify are brought up to date at launch, whoever signs in.
  const calls = () => standIn.received(/^GET \/v1\/(?!playlists|me\/playlists)/).length;
  let page = await app.launch();
  async function openHome(): Promise<void> {
    await signInChild(app.call, hugo);
    await expect(
      region(page, 'Histoires & Podcasts').getByRole('link', { name: 'Moussaillons' }),
    ).toBeVisible();
    await app.call('dailyPick.list');
  }

  await openHome();
  const firstTime = calls();
  expect(firstTime).toBeGreaterThan(0);
  expect(firstTime).toBeLessThanOrEqual(10);
  await inspect(page, 'reader-home', 64);
  await screenshot(page, 'reader-home', '1366x3600');

  const carousel = region(page, 'Découverte');
  const offset = () => carousel.getByRole('list').evaluate((row) => Math.round(row.scrollLeft));
  await atSize(page, '860x600', async () => {
    const [first, , third] = await carousel.getByRole('listitem').all();
    const twoCards = Math.round((await third!.boundingBox())!.x - (await first!.boundingBox())!.x);
    await button(carousel, 'Faire défiler vers la droite').click();
    await expect.poll(offset).toBeCloseTo(twoCards, -1);
    await page.keyboard.press('ArrowLeft');
    await expect.poll(offset).toBe(0);
  });

  page = await app.restart();
  await openHome();
  expect(calls()).toBe(firstTime);

  await test.step('a day later, Spotify never answers', async () => {
    const outage = Promise.withResolvers<void>();
    standIn.fail(outage.promise, { on: /./ });
    page = await app.restart({ RITOURNELLE_NOW: new Date(Date.now() + 36 * 3_600_000).toISOString() });
    await signInChild(app.call, hugo);
    await expect(region(page, 'Top 5 des enfants').getByRole('listitem')).toHaveCount(5);
    await expect(region(page, 'Découverte').getByRole('link', { name: 'Rock' })).toBeVisible();
    await openTile(region(page, 'Albums'), 'En route pour la mer');
    await play(page, 'Château de sable').click();
    await speaker.waitForSound();
    await button(region(page, 'Lecteur'), 'Réduire le lecteur').click();
    await expect(button(region(page, 'Lecteur'), 'Suivant')).toBeHidden();
    await openTab(page, 'Découverte');
    await openTile(page, 'Pour danser');
    await expect(play(page, "Sur le pont d'Avignon")).toBeVisible();

    standIn.heal();
    standIn.fail(FAULTS.offline, { on: /./ });
    outage.resolve();
    await openTab(page, 'Découverte');
    await openTile(page, 'Rock');
    await expect(page.getByRole('main').getByRole('alert')).toContainText('Choisis-en une autre');
    await inspect(page, 'reader-offline', 64);
  });

  await test.step('Spotify is wanted but no longer connected', async () => {
    standIn.heal();
    standIn.fail({ status: 400, body: { error: 'invalid_grant' } }, { on: /api\/token/ });
    standIn.fail(FAULTS.falseUnauthorized);
    await unlockToParentSpace(app.call, demo.parent);
    await app.attempt('spotify.check');
    await signInChild(app.call, hugo);
    await expect(region(page, 'Lecteur')).toBeVisible();
    await openTab(page, 'Accueil');
    await expect(page.getByText('Demande à un parent de se connecter à Spotify')).toBeVisible();
    await expect(page.getByRole('link', { name: 'Moussaillons' })).toHaveCount(0);
    await inspect(page, 'reader-disconnected', 64);
  });
});
