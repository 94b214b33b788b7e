import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readChunks } from '#electron/platform/drives/index.ts';
import { nameFrom, onDisk } from '#electron/platform/drives/names.ts';
import { householdWith, titles, tones } from './household.ts';

test('a title may start with dots, hidden audio is pointed out, and leftovers are passed over', async () => {
  const home = await householdWith(
    tones(
      'Clé/...Et puis dodo/Veilleuse.wav',
      'Clé/Debout/..et hop.wav',
      'Clé/.38 Special/Live/Solo.wav',
      'Clé/.secret/Air.wav',
      'Clé/Debout/.caché.wav',
      'Clé/.Trashes/501/Jeté.wav',
      'Clé/Network Trash Folder/Jeté.wav',
      'Clé/__MACOSX/Debout/Copie.wav',
      'Clé/.cache/sons/Bip.wav',
    ),
  );
  for (const name of ['._..et hop.wav', '._image.jpg', '.DS_Store', '._Liste.m3u'])
    writeFileSync(home.at(`Clé/Debout/${name}`), '\0\x05\x16\x07');
  const folder = await home.add('Clé');
  expect(titles(await home.open(folder.uri)).sort()).toEqual(['..et hop', 'Veilleuse']);
  expect(await home.app.call('library.badFiles')).toEqual(
    ['.38 Special', '.secret', join('Debout', '.caché.wav')].map((name) => ({
      path: join('Clé', name),
      reason: 'hidden',
    })),
  );
  expect(await home.app.call('library.playlistFiles')).toEqual([]);
});

test('audio that has lost its extension is pointed out, and other nameless files are not', async () => {
  const home = await householdWith(tones('Clé/Air.wav', 'a.mp3', 'a.flac', 'a.m4a'));
  const misnamed = {
    '1. Le loup': 'a.mp3',
    'Conte.m4a.part': 'a.m4a',
    'Piste.01': 'a.flac',
    'son.dat': 'a.mp3',
  };
  for (const [name, from] of Object.entries(misnamed)) copyFileSync(home.at(from), home.at(`Clé/${name}`));
  writeFileSync(home.at('Clé/LISEZMOI'), '\ufeffBonne écoute', 'utf16le');
  writeFileSync(home.at('Clé/Air.wav.txt'), 'Les paroles');
  writeFileSync(home.at('Clé/vide'), '');
  await home.add('Clé');

  expect(await home.app.call('library.badFiles')).toEqual(
    Object.keys(misnamed).map((name) => ({ path: join('Clé', name), reason: 'misnamed' })),
  );
});

test('any bytes make a name that leads back to them', () => {
  const bytes = Buffer.from(Array.from({ length: 255 }, (_, index) => index + 1));
  expect(onDisk(`Été/${nameFrom(bytes)}`)).toEqual(Buffer.concat([Buffer.from('Été/'), bytes]));
});

test('files and directories named in an old encoding are read as Windows showed them, and play', async ({
  skip,
}) => {
  skip(process.platform !== 'linux', 'Other systems accept only Unicode names');
  const home = await householdWith(tones('Clé/Simple.wav', 'air.wav'));
  const old = (path: string) => Buffer.concat([Buffer.from(home.at('Clé/')), Buffer.from(path, 'latin1')]);
  mkdirSync(old('Noël'));
  copyFileSync(home.at('air.wav'), old('Noël/Lumière.wav'));
  writeFileSync(old('Noël/Abîmé.wav'), '');
  await home.add('Clé');
  await home.rescan();

  const [item] = await home.search('lumiere');
  expect(item).toMatchObject({ title: 'Lumière', album: 'Noël' });
  expect(await home.app.call('library.badFiles')).toEqual([{ path: 'Clé/Noël/Abîmé.wav', reason: 'empty' }]);
  const audio = await home.app.services.catalogue.openAudio(item!.uri, {
    signal: new AbortController().signal,
    positionMs: 0,
    onArrival() {},
  });
  expect((await readChunks(audio!.path).next()).value!.toString('latin1', 0, 4)).toBe('RIFF');
  audio!.release();
});
