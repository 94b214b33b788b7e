import { feed, FAULTS, file, startPublisher } from '#tests/podcasts/standIn.ts';
import { writeAudioFile } from '#tests/support/audioFiles.ts';
import { addChild, finishOnboarding, signInChild, signUpParent } from '#tests/support/people.ts';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from './support/index.ts';
import * as kiosk from './support/kiosk.ts';
import { button, goTo, inspect, panel, row } from './support/parentConsole.ts';

test('a parent takes the proposal, tries and adds a show, and reviews it; a child hears it', async ({
  app,
  scratch,
  speaker,
}) => {
  const publisher = await startPublisher();
  try {
    const tone = await readFile(
      await writeAudioFile(join(scratch, 'conte.mp3'), { hertz: 700, seconds: 20 }),
    );
    const audio = publisher.serve('/conte.mp3', file(tone, 'audio/mpeg'));
    const lucioles = (...titles: string[]) =>
      feed({
        title: 'Les Lucioles',
        artwork: '/artwork/lucioles.png',
        episodes: titles.map((title) => ({
          title,
          seconds: 20,
          audio: `${audio}?${encodeURIComponent(title)}`,
        })),
      });
    const page = await app.launch({ RITOURNELLE_PODCASTS_URL: publisher.url });
    await signUpParent(app.call);
    const lea = await addChild(app.call, { birthDate: `${new Date().getFullYear() - 6}-01-01` });
    await finishOnboarding(app.call);

    const proposal = panel(page, 'Des histoires pour commencer');
    await page.goto(new URL('/dashboard', page.url()).href);
    await expect(proposal.getByRole('listitem')).toHaveCount(3);
    await inspect(page, 'podcasts-proposal');
    expect(publisher.requests).toEqual([]);
    await button(proposal, /^Prendre ces 3/).click();
    await expect(proposal).toBeHidden();

    await goTo(page, 'Podcasts');
    const [mine, adding] = [panel(page, 'Vos podcasts'), panel(page, 'Ajouter un podcast')];
    await expect(mine.getByRole('listitem')).toHaveCount(3);
    await adding.getByRole('searchbox', { name: 'Chercher dans l’annuaire' }).fill('lapin');
    await expect(row(adding, 'Petit Lapin')).toContainText('Publicités possibles');
    await button(adding, 'S’abonner à Petit Lapin').click();
    await expect(button(adding, 'Abonné à Petit Lapin')).toBeVisible();
    await inspect(page, 'podcasts');

    await adding.getByRole('tab', { name: 'Adresse' }).click();
    await adding.getByLabel('Adresse du podcast').fill(publisher.serve('/lucioles', FAULTS.webPage));
    await page.keyboard.press('Enter');
    await expect(adding.getByRole('alert')).toContainText('page web');
    publisher.serve('/lucioles', lucioles('La nuit tombe'));
    await button(adding, 'Écouter ce podcast').click();
    await kiosk.play(page, 'La nuit tombe').click();
    await speaker.waitForSound(700);
    await inspect(page, 'podcasts-preview');
    await button(page.getByRole('dialog'), 'Mettre La nuit tombe en pause').click();
    await speaker.waitForSilence();
    await page.keyboard.press('Escape');
    await button(adding, 'S’abonner').click();

    const show = row(mine, 'Les Lucioles');
    await show.getByRole('switch').click();
    await expect(show.getByRole('switch')).toBeChecked();
    publisher.serve('/lucioles', FAULTS.status(403));
    await button(show, 'Actualiser Les Lucioles').click();
    await expect(show).toContainText('refuse l’accès');
    publisher.serve('/lucioles', lucioles('La nuit tombe', 'Le grand bal', 'L’orage'));
    await button(show, 'Actualiser Les Lucioles').click();
    await button(show, /^2\sépisodes à vérifier/).click();
    await inspect(page, 'podcasts-review');
    await button(page, 'Approuver Le grand bal').click();
    await expect(button(page, 'Approuver Le grand bal')).toBeHidden();

    await signInChild(app.call, lea);
    await kiosk.openTab(page, 'Histoires');
    const tile = page.getByRole('link', { name: 'Les Lucioles' });
    await expect(tile).toContainText('Nouveau');
    await expect(tile.locator('img')).toHaveJSProperty('naturalWidth', 300);
    await kiosk.inspect(page, 'podcasts-kiosk', 64);
    await tile.click();
    await expect(page.getByRole('list', { name: 'Les Lucioles' }).getByRole('listitem')).toHaveText([
      /La nuit tombe/,
      /Le grand bal.*Nouveau/,
    ]);
    await kiosk.inspect(page, 'podcasts-kiosk-show', 64);
    await kiosk.play(page, 'Le grand bal').click();
    await speaker.waitForSound(700);
  } finally {
    await publisher.close();
  }
});
