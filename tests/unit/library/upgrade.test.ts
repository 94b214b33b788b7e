import { cpSync, realpathSync, renameSync, rmSync } from 'node:fs';
import { join, sep } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { directoryWord } from '#electron/library/identity.ts';
import { ancestry } from '#electron/library/nesting.ts';
import { writeAudioFile } from '#tests/support/audioFiles.ts';
import { scratchFolder, startApp } from '#tests/support/services.ts';
import { heardBy, signBackIn } from './household.ts';

/**
 * Made by the release whose `family.db` is at version 9. Léa, who is strict, was given the album Rondes, which then
 * gained Tardive, the book Le Loup and the folder Cle. Tapage and the show Frissons are blocked for her and for Hugo.
 * The parents-only Maman has been renamed.
 */
const RELEASED = join(import.meta.dirname, '../../fixtures/library-version-9');
const LEA_HEARD = ['Capucine', 'Chapitre 1', 'Mirliton', 'Tardive', 'Voyage'];

function edit(file: string, sql: string) {
  const database = new Sqlite(file);
  database.function('words_of', (dir) => ancestry(String(dir)).map(directoryWord).join(' '));
  database.exec(sql);
  database.close();
}

async function upgraded(meanwhile: (at: (path: string) => string, index: string) => unknown) {
  const root = realpathSync(scratchFolder());
  cpSync(RELEASED, root, { recursive: true });
  const at = (path: string) => join(root, 'disk', path);
  const index = join(root, 'data/rebuildable/library.db');
  const here = (column: string) =>
    `${column} = '${at('').replaceAll("'", "''")}' || replace(substr(${column}, length('/famille/')), '/', '${sep}')`;
  edit(join(root, 'data/family.db'), `UPDATE library_folders SET ${here('path')}`);
  edit(
    index,
    `UPDATE files SET ${['path', 'dir', 'albumDir'].map(here).join()}; UPDATE credits SET ${here('dir')};
    REPLACE INTO words (rowid, title, album, artists, genres, directories)
    SELECT n, title, album, artists, genres, words_of(dir) FROM files`,
  );
  await meanwhile(at, index);

  const app = await startApp({ dataDir: join(root, 'data') });
  await signBackIn(app);
  const children = await app.call('children.list');
  const idOf = (name: string) => children.find((child) => child.name === name)!.id;
  const [lea, hugo] = [
    { childId: idOf('Léa'), pin: '1234' },
    { childId: idOf('Hugo'), pin: '5678' },
  ];
  async function rescan() {
    await app.call('library.rescan');
    await app.services.library.scanned();
  }
  await rescan();
  return { app, at, lea, hugo, rescan };
}

const drop = (path: string, hertz: number) => writeAudioFile(path, { hertz, seconds: 0.1 });

test.each([
  ['as it was left', () => {}],
  ['of a version that must be rebuilt', (index: string) => edit(index, 'PRAGMA user_version = 1')],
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
