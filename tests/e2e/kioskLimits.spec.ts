import Sqlite from 'better-sqlite3';
import { pathsIn } from '#electron/platform/paths.ts';
import { HOUR, localTime, MINUTE, SECOND } from '#shared/calendar.ts';
import { DEFAULT_RULES } from '#shared/rules.ts';
import { signInChild, signInParent, unlockToParentSpace } from '#tests/support/people.ts';
import { passTime } from './support/clock.ts';
import { expect, test } from './support/index.ts';
import { button, inspect, openTab, openTile, play, region } from './support/kiosk.ts';

test('the closing hour comes gently, and a parent gives more time at the kiosk', async ({
  app,
  demo,
  speaker,
}) => {
  const { lea, hugo, parent } = demo;
  const friday = new Date();
  friday.setDate(friday.getDate() + 12 - friday.getDay());
  friday.setHours(19, 45, 0, 0);
  const { tone, uri, release } = Object.assign(demo.standIn.catalogue.track('La sorcière étourdie'), {
    tone: 1200,
  });
  const db = new Sqlite(pathsIn(app.dataDir).familyDb);
  const { date } = localTime(friday.getTime(), new Intl.DateTimeFormat().resolvedOptions().timeZone);
  db.prepare('INSERT INTO child_days (child_id, date, used_ms) VALUES (?, ?, ?)').run(
    hugo.childId,
    date,
    HOUR - 2 * SECOND,
  );
  db.close();

  const page = await app.launch({ RITOURNELLE_NOW: friday.toISOString() });
  await signInParent(app.call, parent);
  const starts = ['08:00', '08:00', '08:00', '08:00', '08:00', '09:30', '10:00'];
  await app.call('rules.setDefaults', {
    ...DEFAULT_RULES,
    hours: starts.map((start) => ({ enabled: true, start, end: '20:00' })),
  });

  await signInChild(app.call, hugo);
  await openTile(region(page, 'Albums'), 'Les comptines de Ritournelle');
  await play(page, 'Frère Jacques').click();
  await expect(page.getByRole('status').filter({ hasText: 'C’est la dernière' })).toBeVisible();
  await speaker.waitForSound();
  await expect(page.getByRole('navigation')).toBeVisible();
  await expect(button(page, /^Lire tout/)).toBeDisabled();
  await expect(page.getByRole('main').getByRole('button', { name: /^Lire/, disabled: false })).toHaveCount(0);
  await app.call('player.seek', { positionMs: (await app.call('player.state')).item!.durationMs - SECOND });
  await expect(page.getByRole('heading', { name: 'Tu as bien écouté aujourd’hui' })).toBeVisible();
  await expect(page.getByRole('navigation')).toHaveCount(0);
  await inspect(page, 'reader-spent', 64);
  await button(page, 'Changer d’enfant').click();
  await expect(button(page, 'Léa')).toBeVisible();

  await signInChild(app.call, lea);
  await expect(page.getByRole('list', { name: 'Ta journée' })).toContainText('de 8 h à 20 h 01');
  await openTab(page, 'Histoires');
  await openTile(region(page, 'Histoires & Podcasts'), 'Les histoires de la chouette');
  await play(page, 'La sorcière étourdie').click();
  await speaker.waitForSound(tone);
  const leaveOnly = async (ms: number) => passTime(app, (await app.call('allowance.get')).leftMs - ms);

  speaker.mark();
  await leaveOnly(5 * MINUTE);
  await expect(page.getByRole('status').filter({ hasText: 'Plus que 5 minutes' })).toBeVisible();
  await expect(button(page, 'Il te reste 5 min')).toBeVisible();
  await inspect(page, 'little-notice', 80);
  await leaveOnly(MINUTE);
  await expect(page.getByRole('status').filter({ hasText: 'Plus qu’une minute' })).toBeVisible();
  expect(new Set(speaker.tones())).toEqual(new Set([tone]));
  await leaveOnly(0);
  await expect(page.getByRole('heading', { name: "C'est l'heure de faire une pause !" })).toBeVisible();
  await speaker.waitForSilence();
  await expect(page.getByText('La musique revient demain, samedi, à 9 h 30.')).toBeVisible();
  await expect(page.getByRole('list', { name: 'En attendant' }).getByRole('listitem')).toHaveCount(4);
  expect((await app.call('stories.places', { uri: release.uri }))[uri]?.positionMs).toBeGreaterThan(0);
  await expect(page.getByRole('figure')).toContainText('Ta page est gardée La sorcière étourdie');
  await inspect(page, 'little-closed', 80);

  const dialog = page.getByRole('dialog');
  await button(page, 'Espace parent').click();
  await expect(dialog.getByLabel(/Mot de passe/)).toBeVisible();
  await page.keyboard.press('Escape');

  await button(page, 'Demander à un parent').click();
  await expect(button(dialog, 'Encore un peu de temps')).toBeVisible();
  await inspect(page, 'little-ask', 80);
  await button(dialog, 'Encore un peu de temps').click();
  await dialog.getByLabel('Mot de passe d’un parent').fill('pas-le-bon-mot');
  await button(dialog, 'Accorder 15 min').click();
  await expect(dialog).toContainText('incorrect');
  await inspect(page, 'little-ask-time', null);
  await dialog.getByLabel('Mot de passe d’un parent').fill(parent.password);
  await button(dialog, 'Accorder 15 min').click();
  await expect(dialog).toContainText('C’est oui');
  await button(dialog, 'D’accord').click();
  await button(region(page, 'Lecteur'), 'Lire').click();
  await speaker.waitForSound(tone);
  expect(await app.call('session.get')).toMatchObject({ locked: true, who: { childId: lea.childId } });
});

test('a strict child asks for songs, and a parent answers there or from the dashboard', async ({
  app,
  demo,
  speaker,
}) => {
  const page = await app.launch();
  const dialog = page.getByRole('dialog');
  await signInParent(app.call, demo.parent);
  await app.call('children.update', { childId: demo.lea.childId, name: 'Léa', emoji: '🦄', look: 'middle' });
  await signInChild(app.call, demo.lea);
  await page.getByRole('textbox', { name: 'Rechercher un titre' }).fill('terrain de foot');
  await button(page.getByRole('search'), 'Demander à un parent').click();
  await button(dialog, 'Demander cette chanson').click();
  await expect(dialog).toContainText('Ta demande est envoyée');
  await expect(dialog).not.toContainText('Kavo');
  await dialog.getByLabel('Mot de passe d’un parent').fill(demo.parent.password);
  await page.keyboard.press('Enter');
  await expect(button(dialog, 'Approuver Terrain de foot')).toBeVisible();
  await inspect(page, 'little-ask-song', null);
  await button(dialog, 'Approuver Terrain de foot').click();
  await button(dialog, 'D’accord').click();
  await play(page.getByRole('list', { name: 'Résultats' }), 'Terrain de foot').click();
  await speaker.waitForSound(demo.standIn.catalogue.track('Terrain de foot').tone);

  await app.call('requests.ask', { kind: 'song', text: 'le goéland qui rigole' });
  await app.call('requests.ask', { kind: 'song', text: 'du rock' });
  await app.call('requests.ask', { kind: 'time' });
  await unlockToParentSpace(app.call, demo.parent);
  const panel = region(page, 'Demandes de Léa');
  await expect(panel.getByRole('group')).toHaveCount(3);
  await inspect(page, 'parent-requests', null);
  await button(panel, 'Accorder 30 min').click();
  await button(panel.getByRole('group', { name: 'du rock' }), 'Plus tard').click();
  await expect(panel.getByRole('group').last()).toContainText('Remis à plus tard');
  await button(panel.getByRole('group', { name: 'du rock' }), 'Refuser').click();
  await button(panel.getByRole('group', { name: 'le goéland qui rigole' }), 'Écouter et choisir').click();
  await expect(dialog).toContainText('Aucun titre trouvé');
  await dialog.getByRole('textbox').fill('la mouette');
  await page.keyboard.press('Enter');
  await button(dialog, 'Lire La mouette rieuse').click();
  await expect
    .poll(() => app.call('player.state'))
    .toMatchObject({ status: 'playing', item: { title: 'La mouette rieuse' } });
  await speaker.waitForSound();
  await inspect(page, 'parent-request-choice', null);
  await button(dialog, 'Approuver La mouette rieuse').click();
  await expect(panel).toBeHidden();

  await signInChild(app.call, demo.lea);
  await expect(button(page, /^Il te reste 1\sh\s(29|30)/)).toBeVisible();
  const refusal = page.getByRole('status').filter({ hasText: 'Pas cette fois' });
  await expect(refusal).toContainText('du rock');
  await inspect(page, 'reader-answers', 64);
  await button(refusal, 'D’accord').click();
  await expect(refusal).toBeHidden();
  await play(region(page, 'Choisis pour toi'), 'La mouette rieuse').click();
  await speaker.waitForSound();
});
