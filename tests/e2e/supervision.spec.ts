import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { readyMadeFor } from '#shared/readyMade.ts';
import { writeAudioFiles } from '#tests/support/audioFiles.ts';
import {
  addChild,
  finishOnboarding,
  signInChild,
  signInParent,
  signUpParent,
  unlockToParentSpace,
} from '#tests/support/people.ts';
import { moveClock } from './support/clock.ts';
import { atSize, expect, test } from './support/index.ts';
import { button, goTo, inspect, panel, row } from './support/parentConsole.ts';

const AWKWARD_TITLE = '=<script>alert("100%*")</script>';

test('a parent follows the demo family', async ({ app, demo, speaker }) => {
  const page = await app.launch();
  await signInParent(app.call, demo.parent);
  await page.goto(new URL('/dashboard', page.url()).href);

  await test.step('today', async () => {
    const lea = panel(page, 'Aujourd’hui').getByRole('group', { name: 'Léa' });
    await expect(lea).toContainText(/0\smin sur 1\sh/);
    await button(lea, '+15 min').click();
    await expect(lea).toContainText(/sur 1\sh\s15/);
    await button(lea, "Pause aujourd'hui").click();
    await expect(lea).toContainText('En pause');
    await expect(panel(page, 'Activité des parents')).toContainText('de plus pour Léa');
    await expect(panel(page, 'Niveau de vigilance')).toContainText(/Léa.*Élevé.*Hugo.*Basique/);
    await expect(panel(page, 'Écoutes récentes').getByRole('listitem')).toHaveCount(10);
    // The stand-in has none of the parent's childhood songs.
    const pick = panel(page, 'La chanson du jour');
    await expect(pick).toContainText('Spotify ne l’a pas fournie aujourd’hui');
    await expect(pick.getByRole('link')).toHaveText(['Voir mes dossiers']);
    await inspect(page, 'dashboard');
    await button(lea, 'Reprendre l’écoute').click();
    await expect(lea).toContainText('Reste');
    await expect(lea).toContainText('l’écoute s’arrêtera à');
    await button(lea, 'Retirer les 15 min accordées').click();
    await expect(lea).toContainText(/Reste 1\sh(?!\s15)/);

    await button(page, 'Pause pour tous').click();
    await page.getByRole('menuitem', { name: 'Pendant 15' }).click();
    await expect(panel(page, 'Aujourd’hui').getByText('En pause')).toHaveCount(2);
    await page.getByRole('button', { name: 'Lever la pause pour tous' }).click();
    await expect(lea).toContainText('Reste');
    await app.call('rules.setMoments', { childId: demo.lea.childId, week: readyMadeFor(5).week });
    await expect(lea.getByRole('list', { name: 'La journée de Léa' })).toContainText('Histoire du soir');
    await inspect(page, 'dashboard-moments');

    await button(panel(page, 'Profil musical'), 'Modifier').click();
    await page.getByRole('dialog').getByText('Jazz').click();
    await button(page.getByRole('dialog'), 'Enregistrer').click();
    await expect(panel(page, 'Profil musical')).toContainText('Jazz');
  });

  await test.step('analytics', async () => {
    await goTo(page, 'Analytics');
    const plays = page.getByRole('group', { name: 'Écoutes' });
    await expect(panel(page, 'Temps d’écoute · Hugo').getByRole('row')).toHaveCount(1 + 7);
    await button(page, 'Période précédente').click();
    await expect(button(page, 'Période suivante')).toBeEnabled();
    await inspect(page, 'analytics-week');
    await button(page, 'Léa').click();
    await page.getByLabel('Période', { exact: true }).selectOption('Année');
    const year = await app.call('history.analytics', { unit: 'year', childId: demo.lea.childId });
    await expect(plays).toContainText(year.plays.toLocaleString('fr-FR'));
    await expect(panel(page, 'Temps d’écoute · Hugo')).toBeHidden();
    await expect(panel(page, 'Titres les plus écoutés')).toContainText(year.topItems[0]!.entry.title);
    await inspect(page, 'analytics-year');

    await page.getByRole('link', { name: 'Historique complet' }).click();
    await button(page, 'Afficher la suite').click();
    await expect(row(page, 'Léa')).toHaveCount(100);
  });

  await test.step('journal and diagnostics', async () => {
    await goTo(page, 'Journal');
    await expect(row(page, 'Spotify a été connecté')).toBeVisible();
    await inspect(page, 'journal');
    await page.getByLabel('Type d’événement').selectOption('Déverrouillages et règles');
    await expect(row(page, 'de plus pour Léa')).toBeVisible();
    await expect(row(page, 'Spotify a été connecté')).toBeHidden();

    await goTo(page, 'Diagnostics');
    await button(page, 'Lancer les tests').click();
    await expect(panel(page, 'Tests automatiques').getByText('Réussi')).toHaveCount(4);
    await speaker.waitForSilence();
    await button(page, 'Lire les comptines').click();
    await speaker.waitForSound();
    await button(panel(page, 'Commandes du lecteur'), 'Pause').click();
    await speaker.waitForSilence();
    await page.getByRole('link', { name: 'Panneau de débogage' }).click();
    await expect(page.getByRole('complementary', { name: 'Panneau de débogage' })).toContainText('paused');
    await inspect(page, 'diagnostics');
  });
});

test('a new family’s screens start empty, and keep a first listen as text @long', async ({
  app,
  scratch,
}) => {
  const music = await writeAudioFiles(join(scratch, 'Musique'), {
    'a.mp3': { title: AWKWARD_TITLE, artist: '@Zoé', seconds: 20 },
  });
  const page = await app.launch();
  await signUpParent(app.call);
  await page.goto(new URL('/dashboard', page.url()).href);

  await test.step('before any child', async () => {
    await page.getByRole('link', { name: 'Terminer plus tard' }).click();
    await expect(page.getByText('Aucun profil enfant')).toBeVisible();
    await expect(page.getByText('Aucune écoute récente trouvée')).toBeVisible();
    await inspect(page, 'dashboard-empty');
    await atSize(page, '440x700', async () => {
      await expect(page.getByRole('navigation').getByRole('link')).toHaveCount(6);
      await goTo(page, 'Analytics');
      await button(page.getByRole('navigation'), 'Plus').click();
      await expect(page.getByRole('menuitem', { name: 'Diagnostics' })).toBeVisible();
      await page.keyboard.press('Escape');
    });
    await expect(page.getByText('Aucune écoute sur cette période')).toBeVisible();
    await inspect(page, 'analytics-empty');
  });

  await test.step('a child listens', async () => {
    const child = await addChild(app.call);
    await finishOnboarding(app.call);
    await app.answerNextDialog(music);
    const folder = await app.call('library.addFolder', { kind: 'music', audience: 'children' });
    await expect.poll(() => app.call('library.overview')).toMatchObject({ files: 1, scan: null });
    await signInChild(app.call, child);
    await app.call('player.play', { from: folder!.uri });
    await expect.poll(async () => (await app.call('player.state')).positionMs).toBeGreaterThan(0);
    await unlockToParentSpace(app.call);
    await expect(page.getByRole('group', { name: 'Chansons écoutées' })).toContainText('1');
    await expect(panel(page, 'Écoutes récentes')).toContainText(AWKWARD_TITLE);
  });

  await test.step('a change of the computer’s clock is accepted from its notice', async () => {
    await moveClock(app, -600_000);
    const accept = button(page, 'Accepter la nouvelle heure');
    await accept.click();
    await expect(accept).toBeHidden();
    expect((await app.call('notices.list')).map(({ key }) => key)).not.toContain('clock');
  });

  await test.step('blocking and exporting from the history', async () => {
    await page.getByRole('link', { name: 'Tout l’historique' }).click();
    await expect(page.getByRole('heading', { name: "Historique d'écoute" })).toBeVisible();
    const listen = row(page, AWKWARD_TITLE);
    for (const [action, verdict] of [
      ['Bloquer cet artiste', 'Artiste bloqué'],
      ['Bloquer ce titre', 'Titre bloqué'],
    ] as const) {
      await button(listen, action).click();
      await page.getByRole('radio', { name: 'Léa seulement' }).check();
      await button(page.getByRole('dialog'), 'Bloquer').click();
      await expect(listen).toContainText(verdict);
    }
    await inspect(page, 'history');

    const file = join(scratch, 'historique.csv');
    await app.answerNextDialog(file);
    await button(page, 'Exporter en CSV').click();
    await expect(page.getByText('Historique exporté')).toBeVisible();
    expect(await readFile(file, 'utf8')).toContain(`;Léa;"'=<script>alert(""100%*"")</script>";'@Zoé;`);
  });

  await test.step('an error is listed until it is cleared', async () => {
    await app.answerNextDialog(join(scratch, 'disparu', 'historique.csv'));
    await button(page, 'Exporter en CSV').click();
    await goTo(page, 'Diagnostics');
    const errors = panel(page, 'Erreurs récentes');
    await expect(errors).toContainText('son dossier n’existe plus');
    await button(errors, 'Tout effacer').click();
    await expect(errors).toContainText('Aucune erreur.');

    await button(page, 'Menu utilisateur').click();
    await page.getByRole('menuitem', { name: 'Se déconnecter' }).click();
    await expect(page.getByText('Vous avez été déconnecté avec succès.')).toBeVisible();
  });
});
