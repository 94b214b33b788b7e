import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { feed, file, type Reply, startPublisher } from '#tests/podcasts/standIn.ts';
import { writeAudioFile } from '#tests/support/audioFiles.ts';
import { addChild, signInChild, signInParent, signUpParent } from '#tests/support/people.ts';
import { expect, test } from './support/index.ts';
import { inspect, openPlayer, openTab, openTile, play, region } from './support/kiosk.ts';
import { goTo } from './support/parentConsole.ts';

/** What a 2 Mbit/s line brings in 0.6 s. */
const FIRST_BYTES = 150_000;

test('a child hears an episode while it arrives, and the next ones with no network', async ({
  app,
  scratch,
  speaker,
}) => {
  const publisher = await startPublisher();
  const sound = async (name: string, hertz: number, seconds: number) =>
    readFile(await writeAudioFile(join(scratch, name), { hertz, seconds }));
  const [long, indexLast, short] = [
    await sound('a.mp3', 500, 120),
    await sound('b.m4a', 900, 60),
    await sound('c.mp3', 1300, 20),
  ];
  const sendRest = new Map<Buffer, () => void>();
  const heldBack =
    (bytes: Buffer): Reply =>
    (response) => {
      response.writeHead(200, { 'content-length': bytes.length }).write(bytes.subarray(0, FIRST_BYTES));
      sendRest.set(bytes, () => response.end(bytes.subarray(FIRST_BYTES)));
    };
  const replies = {
    'Le départ': file(short),
    'La tempête': file(short),
    'La cabane': file(short),
    'Le phare': heldBack(long),
    'Le secret': heldBack(indexLast),
    'Le retour': file(short),
  };
  const episodes = Object.entries(replies).map(([title, reply], index) => ({
    title,
    audio: publisher.serve(`/son/${index}`, reply),
  }));
  const url = publisher.serve('/flux.xml', feed({ title: 'Contes du large', episodes }));

  let page = await app.launch({ RITOURNELLE_PODCASTS_URL: publisher.url });
  const parent = await signUpParent(app.call);
  const child = await addChild(app.call);
  await app.call('podcasts.subscribe', { url, childIds: [child.childId] });
  await expect
    .poll(() => app.call('podcastAudio.storage'), { timeout: 30_000 })
    .toMatchObject({ episodes: 3 });

  async function openShow(): Promise<void> {
    await signInChild(app.call, child);
    await openTab(page, 'Histoires');
    await openTile(region(page, 'Histoires & Podcasts'), 'Contes du large');
  }
  const coming = () => page.getByRole('progressbar', { name: 'Ça arrive' });

  await openShow();
  await play(page, 'Le phare').click();
  await speaker.waitForSound(500);
  await expect(coming()).toBeVisible();
  // Beyond what has come, the story waits for its bytes.
  await app.call('player.seek', { positionMs: 90_000 });
  await speaker.waitForSilence();
  sendRest.get(long)!();
  await speaker.waitForSound(500);
  await expect(coming()).toBeHidden();

  await play(page, 'Le secret').click();
  await expect(coming()).toHaveAttribute('value', /^0\.[34]/);
  await speaker.waitForSilence();
  await inspect(page, 'episode-arriving', null);
  await openPlayer(page);
  await inspect(page, 'episode-arriving-player', null);
  await app.kill();

  await publisher.close();
  page = await app.launch();
  await signInParent(app.call, parent);
  await page.goto(new URL('/dashboard', page.url()).href);
  await goTo(page, 'Podcasts');
  const storage = region(page, 'Écoute sans connexion');
  await expect(storage).toContainText('4 épisodes sur cet ordinateur');
  await storage.getByLabel('Place réservée aux épisodes').selectOption('500');
  await expect.poll(() => app.call('podcastAudio.storage')).toMatchObject({ capMegabytes: 500 });
  await inspect(page, 'episodes-storage', null);
  await openShow();
  await expect(page.getByRole('listitem').filter({ hasText: 'Pas disponible' })).toHaveText(
    [/Le secret/, /Le retour/],
    { timeout: 30_000 },
  );
  await inspect(page, 'episodes-offline', null);
  await play(page, 'La tempête').click();
  await speaker.waitForSound(1300);
});
