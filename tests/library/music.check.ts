import { readFileSync } from 'node:fs';
import { BufferSource, FLAC, Input } from 'mediabunny';
import { expect } from 'vitest';
import { loudnessInTags } from '#renderer/player/loudness/tags.ts';
import { playlistUri } from '#shared/music.ts';
import type { TestApp } from '#tests/support/services.ts';
import { titles } from '#tests/unit/library/household.ts';
import { checkFolders, decoded } from './sampleFolder.ts';

/** Does as the window's worker does for tagged files. */
async function readLoudnessTags(app: TestApp) {
  for (let job; (job = await app.call('loudness.nextFile'));) {
    const source = new BufferSource(readFileSync(app.services.playback.fileFor(job.token)!.path));
    const { raw } = await new Input({ source, formats: [FLAC] }).getMetadataTags();
    await app.call('loudness.measured', { ...job, loudness: loudnessInTags(raw) });
  }
}

checkFolders('m', {
  m01: ({ contents }) => expect(contents).toEqual([['Tubes du goûter', 'Goûter 1', 'Goûter 2', 'Goûter 3']]),
  m02: ({ contents }) => expect(contents).toEqual([['Tubes du bain', 'Bain 1', 'Bain 2', 'Bain 3']]),
  m03: ({ contents }) =>
    expect(contents.toSorted((a, b) => a[1]!.localeCompare(b[1]!))).toEqual([
      ['Best of', 'Ana 1', 'Ana 2'],
      ['Best of', 'Bob 1', 'Bob 2'],
    ]),
  m04: ({ contents }) =>
    expect(contents.toSorted((a, b) => a[1]!.localeCompare(b[1]!))).toEqual([
      ['Comptines', 'Dodo', 'Nuage', 'Étoile'],
      ['Comptines', 'Le Loup', 'La Poule', 'Le Chat'],
    ]),
  m05: ({ contents }) =>
    expect(contents).toEqual([['Le Grand Bal', 'Bal 1.1', 'Bal 1.2', 'Bal 2.1', 'Bal 2.2']]),
  m06: ({ contents }) => expect(contents).toEqual([['Marelle', 'Marelle 1', 'Marelle 2', 'Marelle 3']]),
  m07: async ({ contents, shelf, search, block, heard }) => {
    const [heart, sister, fairy] = ['Le cœur de l’âne', 'Ma sœur, l’étoile', 'La fée préférée'];
    expect(contents).toEqual([
      ['Vieux MP3', 'Été à Noël', heart, sister, fairy, 'La très longue chanson du petit éléphant'],
    ]);
    expect(titles(await shelf('artist'))).toEqual(['Hélène Forêt']);
    const typed = { cœur: heart, coeur: heart, "l'ane": heart, 'l’âne': heart, soeur: sister, fée: fairy };
    for (const [text, title] of Object.entries(typed))
      expect(titles(await search(text)), text).toEqual([title]);
    await block('artist', { title: 'Hélène Forêt' });
    expect(await heard()).toEqual([]);
  },
  m08: async ({ items, block, heard }) => {
    expect(items[0]!.artists).toEqual(['Tic/Tac']);
    await block('artist', { title: 'Rex Tonnerre' });
    expect(await heard()).toEqual(['Duo 1']);
    await block('artist', { title: 'Tic/Tac' });
    expect(await heard()).toEqual([]);
  },
  m09: async ({ items, audioOf, badFiles }) => {
    expect([items.length, await badFiles()]).toEqual([9, []]);
    for (const item of items) {
      const { path, mime } = await audioOf(item);
      const samples = await decoded('-i', path, '-ac', '1', '-ar', '8000', '-f', 'u8');
      expect(mime, item.title).toMatch(/^audio\/(mpeg|mp4|ogg|wav|webm|aac)$/);
      expect(samples.length / 8000, item.title).toBeCloseTo(2, 0.5);
      expect(Math.max(...samples), item.title).toBeGreaterThan(150);
    }
  },
  m10: async ({ albums, colourOf }) =>
    expect(await Promise.all(albums.map(colourOf))).toEqual(['green', 'green', 'green']),
  m11: async ({ albums, colourOf, badFiles }) =>
    expect([albums, await colourOf(albums[0]!), await badFiles()]).toMatchObject([
      [{ total: 2 }],
      'green',
      [],
    ]),
  m12: async ({ app, lea, contents, open }) => {
    expect(contents).toEqual([['Route', 'Départ', 'Péage', 'Arrivée']]);
    const offers = await app.call('library.playlistFiles');
    expect(titles(offers)).toEqual(['Vacances']);
    const { id } = await app.call('playlists.create', {
      title: 'Vacances',
      description: '',
      emoji: '🎵',
      childIds: [lea.childId],
    });
    await app.call('playlists.fill', { id, from: offers[0]!.uri });
    expect(titles(await open(playlistUri(id)))).toEqual(['Arrivée', 'Départ']);
  },
  m13: async ({ app, albums, items, listen }) => {
    const decibels = [];
    for (const [at, amplitude] of [0.05, 0.9].entries()) {
      await listen(500, { uri: items[at]!.uri, from: albums[0]!.uri });
      await readLoudnessTags(app);
      decibels.push(20 * Math.log10(amplitude * app.speaker.loaded()!.gain));
    }
    expect(Math.abs(decibels[0]! - decibels[1]!)).toBeLessThan(3);
    expect(Math.max(...decibels)).toBeLessThan(0);
  },
  m14: async ({ app, albums, listen }) => {
    await listen(0, { from: albums[0]!.uri });
    for (const next of [2, 3, 4, 5]) {
      await expect
        .poll(async () => (await app.clock.advance(1000), app.speaker.sounding()), {
          timeout: 60_000,
          interval: 5,
        })
        .toContain(`${next}.flac`);
    }
    expect(app.speaker.coldStarts).toBe(1);
  },
  m15: async ({ items, badFiles }) => expect(items.length + (await badFiles()).length).toBe(3),
  m16: ({ albums }) => expect(titles(albums).sort()).toEqual(['...Et puis dodo', 'Debout']),
  m17: ({ contents }) => expect(contents).toEqual([['Ballet', 'Ouverture', 'La Forêt', 'Finale', 'Bonus']]),
  m18: ({ items }) =>
    expect(items.map(({ explicit }) => explicit)).toEqual([true, true, true, true, false, false]),
  m19: async ({ items, shelf }) => {
    expect(items[0]!.artists).toEqual(['Mia Plume', 'Rex Tonnerre']);
    expect(titles(await shelf('artist'))).toEqual(['Mia Plume', 'Rex Tonnerre']);
  },
  m20: ({ items }) => expect(items.map(({ durationMs }) => Math.round(durationMs / 100))).toEqual([30]),
});
