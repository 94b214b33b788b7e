import { renameSync } from 'node:fs';
import { expect, test } from 'vitest';
import { signInParent } from '#tests/support/people.ts';
import { householdWith } from '../library/household.ts';

type Home = Awaited<ReturnType<typeof householdWith>>;

async function restoreFirstBackup({ app }: Home) {
  await app.call('backups.restore', { number: 1 });
  await app.restart();
  await signInParent(app.call);
}

async function heard({ app, search, child, rescan }: Home, text: string) {
  await rescan();
  return (await app.services.rules.gateFor(child)).vetAll(await search(text)).map(({ title }) => title);
}

test('a subfolder that was closed, then renamed, since the backup stays closed', async () => {
  const home = await householdWith({
    'Musique/Chanson douce.mp3': { hertz: 440 },
    'Musique/Maman/Chanson crue.mp3': { hertz: 550 },
  });
  await home.add('Musique');
  await home.app.call('backups.takeNow');
  await home.add('Musique/Maman', { audience: 'parents' });
  renameSync(home.at('Musique/Maman'), home.at('Musique/Maman 2026'));
  await home.rescan();
  await restoreFirstBackup(home);
  expect(await heard(home, 'chanson')).toEqual(['Chanson douce']);
});

test('a stick that was replaced since the backup does not pass for the new one', async () => {
  const home = await householdWith({
    'Clé/Chanson une.mp3': { hertz: 440 },
    'Autre/Chanson deux.mp3': { hertz: 550 },
  });
  function swapSticks() {
    for (const [from, to] of [
      ['Clé', 'Tiroir'],
      ['Autre', 'Clé'],
      ['Tiroir', 'Autre'],
    ] as const)
      renameSync(home.at(from), home.at(to));
  }
  const { id } = await home.add('Clé');
  await home.app.call('backups.takeNow');
  swapSticks();
  await home.rescan();
  await home.app.call('library.confirmFolder', { id });
  expect(await heard(home, 'chanson')).toEqual(['Chanson deux']);
  await restoreFirstBackup(home);
  swapSticks();
  expect(await heard(home, 'chanson une')).toEqual([]);
});
