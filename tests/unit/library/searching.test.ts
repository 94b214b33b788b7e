import { expect, test } from 'vitest';
import type { EntryKind } from '#shared/music.ts';
import { writeAudioFile } from '#tests/support/audioFiles.ts';
import { signInChild, unlockToParentSpace } from '#tests/support/people.ts';
import type { TestApp } from '#tests/support/services.ts';
import { TYPED_BY_CHILDREN } from '../catalogue/typedByChildren.ts';
import { householdWith, titles } from './household.ts';

const typing = (app: TestApp) => async (text: string, kind?: EntryKind) =>
  titles((await app.call('music.search', { text, kind })).entries);

test('the index finds all that the matcher accepts, and what a later scan adds', async () => {
  const cases = Object.entries(TYPED_BY_CHILDREN);
  const home = await householdWith({ 'air.wav': { seconds: 0.1 } });
  for (const [title] of cases) home.copy('air.wav', `Musique/Vrac/${title}.wav`);
  await home.add('Musique');
  const found = typing(home.app);
  const missed = [];
  for (const [title, texts] of cases)
    for (const text of texts) if (!(await found(text)).includes(title)) missed.push(text);
  expect(missed).toEqual([]);

  expect(await found('kangourou')).toEqual([]);
  await writeAudioFile(home.at('Musique/Le kangourou.mp3'));
  await home.rescan();
  expect(await found('cangouru')).toEqual(['Le kangourou']);
});

test('albums, artists, stories and tunes answer to any of their names, exact ones first whatever the source', async () => {
  const { app, add } = await householdWith({
    'Musique/1.mp3': { title: 'Alouet', artist: 'Zoé & les Phoques', album: 'Les 4 Saisons' },
    'Contes/1.mp3': { title: 'La Sorcière', artist: 'Hélène Forêt', album: 'Frissons', hertz: 600 },
  });
  await add('Musique');
  await add('Contes', { kind: 'stories' });
  const found = typing(app);
  expect(await found('quatre sézon', 'album')).toEqual(['Les 4 Saisons']);
  expect(await found('zoe et les fok', 'artist')).toEqual(['Zoé & les Phoques']);
  expect(await found('alouette foque')).toEqual(['Alouet']);
  for (const text of ['frison', 'sorsiere', 'elen foré'])
    expect(await found(text, 'show')).toEqual(['Frissons']);
  expect(await found('muzik', 'folder')).toEqual(['Musique']);
  expect(await found('frer jak')).toEqual(['Frère Jacques']);
  expect(await found('les marionete')).toEqual(['Ainsi font, font, font']);
  expect(await found('alouet')).toEqual(['Alouet', 'Alouette, gentille alouette']);
  expect(await found('alouette')).toEqual(['Alouette, gentille alouette', 'Alouet']);
});

test('a guess passes the gate like any other result', async () => {
  const home = await householdWith({
    'Musique/Un/1.mp3': { title: 'Le fantôme gentil' },
    'Musique/Deux/2.mp3': { title: 'Le fantôme du voisin', hertz: 500 },
    'Musique/Deux/3.mp3': { title: 'Le fantôme [Explicit]', hertz: 600 },
    'Musique/Soir/4.mp3': { title: 'Le fantôme des parents', hertz: 700 },
  });
  const { app, lea } = home;
  await home.add('Musique');
  await home.add('Musique/Soir', { audience: 'parents' });
  await home.approve(...(await home.search('fantome gentil')));
  await home.setLevel('basic');
  await signInChild(app.call, lea);
  expect(await typing(app)('phantom')).toEqual(['Le fantôme gentil', 'Le fantôme du voisin']);
  await unlockToParentSpace(app.call);
  await home.setLevel('strict');
  await signInChild(app.call, lea);
  expect(await typing(app)('phantom')).toEqual(['Le fantôme gentil']);
});
