import { describe, expect, test } from 'vitest';
import { writeAudioFile } from '#tests/support/audioFiles.ts';
import { householdWith, tones } from './household.ts';

describe.each(['picked', 'typed'])('a block that is %s follows the recording', (how) => {
  async function blocked(kind: 'track' | 'show', name: string, ...paths: string[]) {
    const home = await householdWith(tones(...paths));
    const folder = await home.add('Famille', { kind: kind === 'show' ? 'stories' : 'music' });
    const uri = how === 'picked' ? (await home.search(name, kind))[0]!.uri : null;
    await home.app.call('rules.block', { childId: null, kind, name, uri });
    return { ...home, folder };
  }

  test('of a song that is copied, tagged or renamed, until it is lifted', async () => {
    const home = await blocked('track', 'Tapage', 'Famille/Tapage.wav', 'Famille/Douce.wav');
    home.copy('Famille/Tapage.wav', 'Famille/Ailleurs/Berceuse.wav');
    await writeAudioFile(home.at('Famille/x.wav'), {
      ...tones('first').first,
      title: 'Comptine',
      artist: 'Zoé',
    });
    home.move('Famille/Tapage.wav', 'Famille/Calme.wav');
    await home.loseIndex();
    await home.rescan();
    expect(await home.heard()).toEqual(['Douce']);

    const [block] = await home.app.call('rules.blocks');
    await home.app.call('rules.unblock', { id: block!.id });
    expect(await home.heard()).toEqual(['Berceuse', 'Calme', 'Comptine', 'Douce']);
  });

  const BOOKS = ['Famille/Frissons/Le manoir.wav', 'Famille/Le Loup/La forêt.wav'];

  test('of a show whose folder becomes music, and gains a file', async () => {
    const home = await blocked('show', 'Frissons', ...BOOKS);
    await home.app.call('library.changeFolder', { id: home.folder.id, kind: 'music', audience: 'children' });
    expect(await home.heard()).toEqual(['La forêt']);
    await home.drop('Famille/Frissons/La cave.wav');
    await home.rescan();
    expect(await home.heard()).toEqual(['La forêt']);
  });

  test('of a show that is copied and then deleted, later episodes included', async () => {
    const home = await blocked('show', 'Frissons', ...BOOKS);
    await home.drop('Famille/Frissons/La cave.wav');
    await home.rescan();
    home.copy('Famille/Frissons', 'Famille/Contes');
    home.move('Famille/Contes/La cave.wav', 'Famille/Contes/02.wav');
    await home.rescan();
    expect(await home.heard()).toEqual(['La forêt']);
    home.remove('Famille/Frissons');
    await home.rescan();
    expect(await home.heard()).toEqual(['La forêt']);
  });
});

test('a block that was typed before the file came follows it too, for that child alone', async () => {
  const home = await householdWith(tones('Musique/Douce.wav'));
  await home.add('Musique');
  await home.app.call('rules.block', { childId: home.lea.childId, kind: 'artist', name: 'Rex Tonnerre' });
  await home.drop('Musique/Rex Tonnerre - Boum.wav');
  await home.rescan();
  home.move('Musique/Rex Tonnerre - Boum.wav', 'Musique/Boum.wav');
  await home.rescan();
  expect(await home.heard()).toEqual(['Douce']);
  const [song] = await home.search('boum');
  expect(await home.app.call('playlists.heldBack', { uri: song!.uri })).toEqual([
    { childId: home.lea.childId, refusal: { reason: 'blockedArtist', match: 'Rex Tonnerre' } },
  ]);
});

test('blocking a show spares the jingle that another one has under its own title', async () => {
  const home = await householdWith(tones('Livres/Frissons/Générique.wav', 'Livres/Frissons/Le manoir.wav'));
  home.copy('Livres/Frissons/Générique.wav', 'Livres/Le Loup/Ouverture.wav');
  await home.add('Livres', { kind: 'stories' });
  await home.app.call('rules.block', { childId: null, kind: 'show', name: 'Frissons' });
  expect(await home.heard()).toEqual(['Ouverture']);
});
