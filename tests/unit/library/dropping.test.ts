import { writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import type { FolderSettings } from '#shared/contract/library.ts';
import { householdWith, tones } from './household.ts';

async function home(...files: string[]) {
  const household = await householdWith(tones(...files));
  const { app, at, scanned } = household;
  async function dropOnWindow(paths: string[], settings: Partial<FolderSettings> = {}) {
    const reply = await app.call('library.addDropped', {
      kind: 'music',
      audience: 'children',
      paths: paths.map(at),
      ...settings,
    });
    await scanned();
    return reply;
  }
  return { ...household, dropOnWindow, overview: () => app.call('library.overview') };
}

test('a dropped file is copied without its neighbours, a folder is read in place, and each refusal has its cause', async () => {
  const { at, dropOnWindow, heard, remove, rescan, overview } = await home(
    'Bureau/été.mp3',
    'Bureau/voisin.mp3',
    'Contes/loup.mp3',
  );
  writeFileSync(at('Bureau/notes.txt'), 'Bonjour');
  expect(await dropOnWindow(['Bureau/notes.txt', 'Bureau/été.mp3', 'Contes', 'parti.mp3'])).toEqual({
    taken: 2,
    refused: [
      { name: 'notes.txt', why: expect.stringContaining('pas un fichier audio') },
      { name: 'parti.mp3', why: expect.stringContaining('introuvable') },
    ],
  });
  expect((await dropOnWindow(['Contes', 'Bureau/été.mp3'])).refused).toEqual([
    { name: 'Contes', why: expect.stringContaining('déjà dans la bibliothèque') },
  ]);
  remove('Bureau');
  await rescan();
  expect(await heard()).toEqual(['loup', 'été']);
  expect((await overview()).files).toBe(2);
});

test('a file replaces no other of its name, and stays with the audience that it was dropped for', async () => {
  const { app, dropOnWindow, heard, overview } = await home(
    'a/CD/air.mp3',
    'b/CD/air.mp3',
    'secret.mp3',
    'neuf.mp3',
  );
  await dropOnWindow(['a/CD/air.mp3', 'b/CD/air.mp3']);
  const { id } = (await overview()).folders[0]!;
  await dropOnWindow(['secret.mp3'], { audience: 'parents' });
  expect(await heard()).toEqual([expect.stringMatching(/^air/), expect.stringMatching(/^air/)]);
  await app.call('library.removeFolder', { id });
  await dropOnWindow(['neuf.mp3']);
  expect(await heard()).toEqual(['neuf']);
});
