import { copyFileSync, renameSync, rmSync, symlinkSync } from 'node:fs';
import { expect, test } from 'vitest';
import type { SignedInParent } from '#shared/session.ts';
import { writeAudioFile } from '#tests/support/audioFiles.ts';
import { signInChild } from '#tests/support/people.ts';
import { isWine } from '#tests/support/wine.ts';
import { householdWith, titles } from './household.ts';

const album = { album: 'Mélange', albumArtist: 'Zoé' };

async function nestedFolders() {
  const home = await householdWith({
    'Musique/douce.mp3': { ...album, title: 'Air doux', artist: 'Zoé', track: 2, cover: 'blue' },
    'Musique/Soir/secret.mp3': {
      ...album,
      title: 'Air secret',
      artist: 'Secrète',
      track: 1,
      cover: 'red',
      hertz: 600,
    },
  });
  const music = await home.add('Musique');
  const evening = await home.add('Musique/Soir', { audience: 'parents' });
  const [gentle, secret] = await home.search('air');
  expect([gentle?.title, secret?.title]).toEqual(['Air doux', 'Air secret']);
  return { ...home, music, evening, gentle: gentle!, secret: secret! };
}

test.for(['inside', 'inside, or linked from,'])(
  "a parents-only folder %s a children's folder stays closed",
  async (place, { skip }) => {
    const isLinked = place.includes('linked');
    skip(isLinked && isWine, 'Wine has no symbolic links');
    const home = await nestedFolders();
    const { app, at, music, evening, gentle, secret } = home;
    await writeAudioFile(at('Bureau/privé.mp3'), { title: 'Air privé', hertz: 800 });
    if (isLinked) {
      symlinkSync(at('Bureau'), at('Musique/lien'), 'junction');
      symlinkSync(at('Bureau/privé.mp3'), at('Musique/lien.mp3'));
    }
    await home.add('Bureau', { audience: 'parents' });
    expect(secret).toMatchObject({
      parentsOnly: true,
      within: expect.arrayContaining([music.uri, evening.uri]),
    });

    // The source itself describes nothing by a closed file, before the gate has any say.
    const onlyGentle = { total: 1, mosaic: [gentle.cover] };
    expect(await home.shelf('album', home.child)).toMatchObject([{ ...onlyGentle, cover: gentle.cover }]);
    expect(await home.shelf('folder', home.child)).toMatchObject([{ ...onlyGentle, title: 'Musique' }]);
    expect(titles(await home.shelf('artist', home.child))).toEqual(['Zoé']);
    expect(await home.search('secrete', 'album', home.child)).toEqual([]);

    await app.call('rules.approve', {
      childId: home.lea.childId,
      uris: [music.uri, evening.uri, secret.uri],
    });
    await signInChild(app.call, home.lea);
    expect(titles((await app.call('music.search', { text: 'air' })).entries)).toEqual(['Air doux']);
    expect(titles(await home.open(music.uri))).toEqual(['Air doux']);
    await expect(home.open(evening.uri)).rejects.toMatchObject({ code: 'CONTENT_BLOCKED' });
    await expect(app.call('player.play', { uri: secret.uri })).rejects.toMatchObject({
      code: 'CONTENT_BLOCKED',
    });
  },
);

test("a folder's settings take effect at once, with no rescan and under the same URIs", async () => {
  const { app, lookUp, shelf, music, evening, gentle, secret } = await nestedFolders();
  await app.call('library.changeFolder', { id: evening.id, kind: 'stories', audience: 'children' });
  expect(await lookUp(secret.uri)).toMatchObject({ kind: 'episode', parentsOnly: false });
  const [show] = await shelf('show');
  expect((await lookUp(secret.uri)).within).toEqual([show?.uri, evening.uri, music.uri]);
  expect(await lookUp(gentle.uri)).toMatchObject({ kind: 'track' });

  await app.call('library.changeFolder', { id: music.id, kind: 'music', audience: 'parents' });
  expect(await lookUp(secret.uri)).toMatchObject({ parentsOnly: true });
  expect(await app.call('library.overview')).toMatchObject({
    scan: null,
    folders: [{ closedBy: [] }, { closedBy: ['Musique'] }],
  });
});

test('closing a folder stops the child who was listening to it', async () => {
  const { app, lea, parent, music, gentle } = await nestedFolders();
  await signInChild(app.call, lea);
  await app.call('player.play', { uri: gentle.uri });
  const playing = async () => (await app.call('player.state')).status === 'playing';
  await expect.poll(playing).toBe(true);
  // No screen does this under a child's session; the conductor must hear of it all the same.
  await app.services.library.handlers['library.changeFolder'](
    { id: music.id, kind: 'music', audience: 'parents' },
    parent as SignedInParent,
  );
  await expect.poll(playing).toBe(false);
});

test("a copy put in a children's folder is open, and plays from there only", async () => {
  const { app, at, rescan, lookUp, search, evening, secret } = await nestedFolders();
  copyFileSync(at('Musique/Soir/secret.mp3'), at('Musique/copie.mp3'));
  await rescan();
  expect(await search('secret')).toMatchObject([{ uri: secret.uri, parentsOnly: false }]);
  expect((await lookUp(secret.uri)).within).not.toContain(evening.uri);
  expect(
    await app.services.catalogue.openAudio(secret.uri, { signal: new AbortController().signal }),
  ).toMatchObject({ path: at('Musique/copie.mp3') });

  rmSync(at('Musique/copie.mp3'));
  expect(
    await app.services.catalogue.openAudio(secret.uri, { signal: new AbortController().signal }),
  ).toBeNull();
  await app.services.library.scanned();
  expect(await lookUp(secret.uri)).toMatchObject({ parentsOnly: true });
});

test('a file swapped for a link or for other music since the scan is not played', async ({ skip }) => {
  skip(isWine, 'Wine has no symbolic links');
  const { app, at, gentle } = await nestedFolders();
  rmSync(at('Musique/douce.mp3'));
  symlinkSync(at('Musique/Soir/secret.mp3'), at('Musique/douce.mp3'));
  expect(
    await app.services.catalogue.openAudio(gentle.uri, { signal: new AbortController().signal }),
  ).toBeNull();
});

test('renaming a parents-only folder, or relocating the one around it, does not open it', async () => {
  const { app, at, rescan, scanned, lookUp, willPick, music, evening, secret } = await nestedFolders();
  renameSync(at('Musique/Soir'), at('Musique/Nuit'));
  await rescan();
  expect(await lookUp(secret.uri)).toMatchObject({ parentsOnly: true, available: true });

  willPick('Musique/Nuit');
  await app.call('library.relocateFolder', { id: evening.id });
  await scanned();
  renameSync(at('Musique'), at('Ailleurs'));
  willPick('Ailleurs');
  await app.call('library.relocateFolder', { id: music.id });
  await scanned();
  expect(await lookUp(secret.uri)).toMatchObject({ parentsOnly: true, available: true });
  expect(await app.call('library.overview')).toMatchObject({
    folders: [{ found: true }, { found: true, path: at('Ailleurs/Nuit') }],
  });
});
