import { cpSync, renameSync, rmSync } from 'node:fs';
import { expect, test } from 'vitest';
import { writeAudioFile } from '#tests/support/audioFiles.ts';
import { heardBy } from './household.ts';
import { edit, openReleased } from './releasedFamily.ts';

/**
 * Made by the release whose `family.db` is at version 9. Léa, who is strict, was given the album Rondes, which then
 * gained Tardive, the book Le Loup and the folder Cle. Tapage and the show Frissons are blocked for her and for Hugo.
 * The parents-only Maman has been renamed.
 */
const LEA_HEARD = ['Capucine', 'Chapitre 1', 'Mirliton', 'Tardive', 'Voyage'];

async function upgraded(meanwhile: Parameters<typeof openReleased>[1]) {
  const { app, at, idOf, rescan } = await openReleased('library-version-9', meanwhile);
  const [lea, hugo] = [
    { childId: idOf('Léa'), pin: '1234' },
    { childId: idOf('Hugo'), pin: '5678' },
  ];
  await rescan();
  return { app, at, lea, hugo, rescan };
}

const drop = (path: string, hertz: number) => writeAudioFile(path, { hertz, seconds: 0.1 });

test.each([
  ['as it was left', () => {}],
  ['of an older version', (index: string) => edit(index, 'PRAGMA user_version = 1')],
])('with the index %s, approvals, blocks and folders cover what they did, and no more', async (_, alter) => {
  const { app, lea, hugo } = await upgraded(async (at, index) => {
    alter(index);
    await drop(at('Musique/Rondes/Intruse.wav'), 2000);
    await drop(at('Livres/Le Loup/Chapitre 2.wav'), 2100);
    await drop(at('Musique/Maman/Autre.wav'), 2200);
    cpSync(at('Musique/Vrac/Tapage.wav'), at('Musique/Vrac/Berceuse.wav'));
    cpSync(at('Livres/Frissons/Le manoir.wav'), at('Livres/Contes/01.wav'));
    rmSync(at('Cle/Voyage.wav'));
    await drop(at('Cle/Inconnu.wav'), 2300);
  });
  expect(await heardBy(app, lea)).toEqual(LEA_HEARD.filter((title) => title !== 'Voyage'));
  expect(await heardBy(app, hugo)).toEqual([
    'Capucine',
    'Chapitre 1',
    'Chapitre 2',
    'Intruse',
    'Mirliton',
    'Tardive',
    'Valse',
  ]);
  const waiting = await app.call('newItems.list', { childId: lea.childId });
  expect(waiting.map(({ item }) => item.title).sort()).toEqual(['Chapitre 2', 'Intruse']);
});

test('the files of a folder that was renamed before the upgrade stay closed when it is renamed again', async () => {
  const { app, at, lea, hugo, rescan } = await upgraded(() => {});
  expect(await heardBy(app, lea)).toEqual(LEA_HEARD);
  renameSync(at('Musique/Maman 2026'), at('Musique/Archives'));
  await rescan();
  expect(await heardBy(app, hugo)).toEqual([...LEA_HEARD, 'Valse'].sort());
});

test('with no index, an approval covers what the first scan finds, and nothing later', async () => {
  const { app, at, lea, rescan } = await upgraded((_, index) => rmSync(index));
  await drop(at('Musique/Rondes/Intruse.wav'), 2000);
  await rescan();
  expect(await heardBy(app, lea)).toEqual(LEA_HEARD);
});
