import { join } from 'node:path';
import type { Page } from '@playwright/test';
import {
  addChild,
  signInChild,
  signInParent,
  signUpParent,
  unlockToParentSpace,
} from '#tests/support/people.ts';
import { writeLargeLibrary } from '../../scripts/bench/largeLibrary.ts';
import { expect, test } from './support/index.ts';
import { button, inspect, openPlayer, openTab, openTile, play, region } from './support/kiosk.ts';

test('a child searches, loves, sorts into playlists and plays, on both sources', async ({
  app,
  demo,
  speaker,
}) => {
  const { hugo, standIn } = demo;
  const page = await app.launch();
  await signInParent(app.call, demo.parent);
  const shared = await app.call('playlists.create', { title: 'Pour la route', childIds: [hugo.childId] });
  await app.call('playlists.add', { id: shared.id, uri: 'tune:track:frere-jacques' });
  await signInChild(app.call, hugo);
  const dialog = page.getByRole('dialog');
  const box = page.getByRole('textbox', { name: 'Rechercher un titre ou un artiste' });
  const results = page.getByRole('list', { name: 'Résultats' });

  async function add(title: string, playlist: string): Promise<void> {
    await button(results, `Ajouter à une playlist\u00a0: ${title}`).click();
    await expect(button(dialog, 'Ajouter')).toBeDisabled();
    await dialog.getByRole('radio', { name: playlist }).check();
    await button(dialog, 'Ajouter').click();
  }

  await openTab(page, 'Playlists');
  await button(page, 'Créer une playlist').click();
  await expect(dialog.getByRole('radio')).toHaveCount(16);
  await dialog.getByRole('radio', { name: '🚀' }).check();
  await button(dialog, 'Créer').click();
  await expect(dialog).toContainText('Donne un nom à ta playlist');
  await dialog.getByRole('textbox').fill('<b>Fusée</b>');
  await inspect(page, 'reader-create', 64);
  await button(dialog, 'Créer').click();
  await expect(page.getByRole('link', { name: '<b>Fusée</b>' })).toContainText('Perso');
  await expect(page.getByRole('link', { name: 'Pour la route' })).toContainText('Partagée');

  await box.fill('mouette');
  await add('La mouette rieuse', 'Fusée');
  await box.fill('kavo');
  await expect(play(results, 'Terrain de foot')).toBeVisible();
  await expect(play(results, 'Interdit aux petits')).toHaveCount(0);
  await button(results, 'Ajouter aux favoris\u00a0: Terrain de foot').click();
  await expect(page.getByText('Ajouté aux favoris')).toBeVisible();
  await inspect(page, 'reader-search', 64);
  await add('Terrain de foot', 'Fusée');
  await add('Terrain de foot', 'Pour la route');
  await add('Terrain de foot', 'Pour la route');
  await expect(dialog.getByRole('alert')).toContainText('Ce titre est déjà dans cette playlist');
  await inspect(page, 'reader-add', 64);
  await button(dialog, 'Annuler').click();

  await openTile(page, 'Pour la route');
  await expect(button(page, /^Retirer de la playlist/)).toHaveCount(1);
  await expect(button(page, 'Supprimer la playlist')).toHaveCount(0);
  await button(page, 'Retirer de la playlist\u00a0: Terrain de foot').click();
  await expect(play(page, 'Terrain de foot')).toBeHidden();
  await button(page, 'Retour').click();
  await expect(box).toHaveValue('kavo');

  await openTile(page, 'Fusée');
  await button(page, 'Renommer la playlist').click();
  await dialog.getByRole('textbox').fill('Décollage');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { name: 'Décollage' })).toBeVisible();
  await button(page, 'Supprimer la playlist').click();
  await button(dialog, 'Non, la garder').click();
  await button(page, 'Supprimer la playlist').click();
  await inspect(page, 'reader-delete', 64);
  await button(dialog, 'Oui, supprimer').click();
  await expect(page.getByText('Playlist supprimée')).toBeVisible();
  await expect(page.getByRole('link', { name: 'Décollage' })).toBeHidden();
  await button(page, 'Annuler').click();
  await openTile(page, 'Décollage');
  await play(page, 'Terrain de foot').click();
  await speaker.waitForSound(standIn.catalogue.track('Terrain de foot').tone);
  await inspect(page, 'reader-playlist', 64);

  const player = await openPlayer(page);
  await expect(button(player, 'Retirer des favoris\u00a0: Terrain de foot')).toBeVisible();
  await expect(player.getByRole('meter')).toHaveAttribute('aria-valuenow', '5');
  const atStart = await speaker.level();
  await button(player, 'Moins fort').click();
  await expect(player.getByRole('meter')).toHaveAttribute('aria-valuenow', '4');
  await expect.poll(() => speaker.level()).toBeLessThan(0.9 * atStart);
  await button(player, 'Pause').click();
  await app.call('player.seek', { positionMs: 0 });
  await button(player, 'Précédent').click();
  await expect(player).toContainText('La mouette rieuse');
  await inspect(page, 'reader-player', 64);
  await play(page.getByRole('list', { name: 'À suivre' }), 'Terrain de foot').click();
  await speaker.waitForSound(standIn.catalogue.track('Terrain de foot').tone);

  await test.step('a blocked artist leaves every screen', async () => {
    await openTab(page, 'Accueil');
    for (const name of ['Mes Favoris', "Historique d'écoute"])
      await expect(region(page, name)).toContainText('Kavo');
    await unlockToParentSpace(app.call, demo.parent);
    await app.call('rules.block', { childId: hugo.childId, kind: 'artist', name: 'KAVÖ' });
    await signInChild(app.call, hugo);
    await expect(page.getByRole('link', { name: 'Décollage' })).toContainText('1 titre');
    await expect(region(page, "Historique d'écoute").getByRole('listitem')).toHaveCount(10);
    await box.fill('terrain de foot');
    await expect(page.getByText('Rien trouvé')).toBeVisible();
    await expect(page.getByRole('main')).not.toContainText('Kavo');
  });
});

/** What changes in the page over two seconds of music. */
function changedDuringTicks(page: Page): Promise<{ inBar: number; elsewhere: string[] }> {
  return page.evaluate(async () => {
    const slider = document.querySelector('[role=slider]')!;
    const bar = slider.closest('.mantine-Slider-root')!.parentElement!;
    const changed: Element[] = [];
    const observer = new MutationObserver((changes) =>
      changed.push(
        ...changes.map(({ target }) => (target instanceof Element ? target : target.parentElement!)),
      ),
    );
    observer.observe(document.body, {
      subtree: true,
      childList: true,
      attributes: true,
      characterData: true,
    });
    const position = () => Number(slider.getAttribute('aria-valuenow'));
    for (const from = position(); position() < from + 2;) await new Promise(requestAnimationFrame);
    observer.disconnect();
    const elsewhere = changed.filter((element) => !bar.contains(element));
    return {
      inBar: changed.length - elsewhere.length,
      elsewhere: elsewhere.map((element) => element.outerHTML.slice(0, 120)),
    };
  });
}

test('with no Spotify and 2,500 files, no card is dead and little is drawn', async ({
  app,
  scratch,
  speaker,
}) => {
  const folder = join(scratch, 'Grande collection');
  await writeLargeLibrary(folder, 2500);
  const page = await app.launch();
  await signUpParent(app.call);
  const child = await addChild(app.call, { birthDate: `${new Date().getFullYear() - 9}-01-01` });
  await app.answerNextDialog(folder);
  await app.call('library.addFolder', { kind: 'music', audience: 'children' });
  await expect.poll(async () => (await app.call('library.overview')).scan, { timeout: 120_000 }).toBeNull();
  await signInChild(app.call, child);

  await button(region(page, 'Top 5 des enfants'), /^Lire/).first().click();
  await speaker.waitForSound();
  await expect(page.getByText('Aucune playlist pour le moment. Crée ta première playlist !')).toBeVisible();
  await expect(region(page, 'Histoires & Podcasts')).toHaveCount(0);
  await expect(page.getByRole('main')).not.toContainText('Spotify');

  await openPlayer(page);
  await expect(page.getByRole('list', { name: 'À suivre' }).getByRole('listitem')).toHaveCount(4);
  await expect.poll(async () => (await changedDuringTicks(page)).elsewhere).toEqual([]);
  expect((await changedDuringTicks(page)).inBar).toBeGreaterThan(0);

  await openTab(page, 'Histoires');
  await expect(page.getByText("Pas encore d'histoires dans ta région. Reviens plus tard ✨")).toBeVisible();
  await openTab(page, 'Découverte');
  await button(page, 'Tout voir\u00a0: Albums').click();
  await button(page, 'Voir plus').click();
  await expect.poll(() => region(page, 'Albums').getByRole('link').count()).toBeGreaterThan(100);
  await button(page, 'Fermer').click();
  await expect(region(page, 'Artistes')).toBeVisible();
  await openTile(region(page, 'Dossiers'), 'Grande collection');

  const list = page.getByRole('list', { name: 'Grande collection' });
  const rows = list.getByRole('listitem');
  await expect(rows.first()).toHaveAttribute('aria-setsize', '2500');
  expect(await rows.count()).toBeLessThan(40);
  await expect(async () => {
    await list.evaluate((element) => element.parentElement!.scrollTo(0, 1e7));
    await expect(rows.last()).toHaveAttribute('aria-posinset', '2500', { timeout: 1000 });
    await button(rows.last(), /^Ajouter aux favoris/).click({ trial: true, timeout: 1000 });
  }).toPass();
  expect(await rows.count()).toBeLessThan(40);
});
