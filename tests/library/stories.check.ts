import { expect } from 'vitest';
import { titles } from '#tests/unit/library/household.ts';
import { checkFolders, decoded, type Family } from './sampleFolder.ts';

const counted = ({ albums }: Family) => albums.map(({ title, total }) => [title, total]);

/** The strongest of these pitches in the file that the window is given, at that place. */
async function pitchAt({ items, audioOf }: Family, seconds: number, pitches: number[]) {
  const { path } = await audioOf(items[0]!);
  const samples = await decoded(
    '-ss',
    `${seconds}`,
    '-i',
    path,
    '-t',
    '0.2',
    '-ac',
    '1',
    '-ar',
    '8000',
    '-f',
    'u8',
  );
  const along = (hertz: number, wave: (angle: number) => number) =>
    samples.reduce((sum, sample, n) => sum + (sample - 128) * wave((2 * Math.PI * hertz * n) / 8000), 0);
  const strengths = pitches.map((hertz) => Math.hypot(along(hertz, Math.sin), along(hertz, Math.cos)));
  return pitches[strengths.indexOf(Math.max(...strengths))];
}

async function expectResumes({ app, albums, asChild, listen }: Family, ms: number) {
  await asChild();
  await listen(ms, { from: albums[0]!.uri });
  await app.call('player.stop');
  await listen(0, { from: albums[0]!.uri });
  expect(Math.abs(app.speaker.loaded()!.positionMs - ms)).toBeLessThanOrEqual(2000);
}

async function clockStory(family: Family) {
  expect(family.items.map(({ durationMs }) => Math.round(durationMs / 1000))).toEqual([600]);
  const pitches = Array.from({ length: 120 }, (_, step) => 300 + 20 * step);
  expect([await pitchAt(family, 62, pitches), await pitchAt(family, 552, pitches)]).toEqual([540, 2500]);
  await expectResumes(family, 42_000);
}

async function unknownRips(family: Family) {
  const { albums, search, block, heard } = family;
  expect(counted(family)).toEqual([
    ['Le Loup gris', 2],
    ['Le Petit Marin', 2],
  ]);
  expect(titles(await search('Loup gris', 'show'))).toEqual(['Le Loup gris']);
  await block('show', albums[0]!);
  expect(await heard()).toHaveLength(2);
}

const pathsOf = ({ items, audioOf }: Family) =>
  Promise.all(items.map(async (item) => (await audioOf(item)).path));

checkFolders('s', {
  s01: async (family) => {
    expect(counted(family)).toEqual([['Le Dragon', 4]]);
    expect(
      (await pathsOf(family)).map((path) => /(\d)\).Piste 0(\d)/.exec(path)!.slice(1).join('.')),
    ).toEqual(['1.1', '1.2', '2.1', '2.2']);
  },
  s02: ({ contents }) =>
    expect(contents).toEqual([['La Baleine', ...[11, 12, 21, 22, 101, 102].map((n) => `piste ${n}`)]]),
  s03: ({ contents }) =>
    expect(contents).toEqual([['Le Phare', 'Phare 1.1', 'Phare 1.2', 'Phare 2.1', 'Phare 2.2']]),
  s04: async ({ contents, albums, items, search, block, heard }) => {
    const names = [
      'Les Pirates – Tome 1',
      'Les Pirates – Tome 2',
      'Les Sorcières – Tome 1',
      'Les Sorcières – Tome 2',
    ];
    expect(contents).toEqual(names.map((name) => [name, 'Chapitre 1', 'Chapitre 2', 'Chapitre 10']));
    expect([...new Set(items.map(({ album }) => album))]).toEqual(names);
    expect(titles(await search('Pirates', 'show'))).toEqual(names.slice(0, 2));
    expect(await search('Pirates', 'episode')).toHaveLength(6);
    await block('show', albums[0]!);
    expect(await heard()).toHaveLength(9);
  },
  s05: unknownRips,
  s06: unknownRips,
  s07: async ({ contents, items, block, heard }) => {
    expect(contents).toEqual([['Le Voyage', 'Le départ', 'La tempête', 'Le retour']]);
    await block('track', items[1]!);
    expect(await heard()).toEqual(['Le départ', 'Le retour']);
  },
  s08: async ({ app, albums, opened, asChild, listen }) => {
    expect(opened.map(([intro]) => [intro!.title, intro!.album])).toEqual([
      ['Générique', 'Timo à la mer'],
      ['Générique', 'Timo au zoo'],
    ]);
    await asChild();
    await listen(10_000, { from: albums[1]!.uri });
    await app.call('player.stop');
    expect(await app.call('stories.inProgress')).toMatchObject([
      { from: albums[1]!.uri, item: { album: 'Timo au zoo' } },
    ]);
    await listen(0, { from: albums[0]!.uri });
    expect(await app.call('player.state')).toMatchObject({
      item: { title: 'Générique', album: 'Timo à la mer' },
      positionMs: 0,
    });
  },
  s09: ({ contents }) =>
    expect(contents).toEqual([['Le Livre', 'Page 1', 'Clochette', 'Page 2', 'Clochette', 'Page 3']]),
  s10: async ({ app, albums, contents, listen }) => {
    expect(contents).toEqual([['Trois contes', 'Conte 1', 'Conte 2', 'Conte 3']]);
    await listen(1000, { from: albums[0]!.uri });
    await app.call('player.next');
    await expect.poll(app.speaker.loaded).toMatchObject({ span: { startMs: 20_000 }, positionMs: 0 });
  },
  s11: clockStory,
  s12: clockStory,
  s13: async (family) => {
    expect(family.items.map(({ durationMs }) => Math.round(durationMs / 1000))).toEqual([30]);
    expect([await pitchAt(family, 13, [400, 600, 800]), await pitchAt(family, 23, [400, 600, 800])]).toEqual([
      600, 800,
    ]);
    await expectResumes(family, 23_000);
  },
  s14: async ({ app, albums, asChild, listen }) => {
    const from = albums[0]!.uri;
    const place = () => [app.speaker.sounding()?.at(-5), Math.round(app.speaker.loaded()!.positionMs / 1000)];
    await asChild();
    await listen(33_000, { from });
    await app.call('player.next');
    await listen(1000);
    await app.call('player.previous');
    await expect.poll(place).toEqual(['1', 33]);
    await app.call('player.next');
    await expect
      .poll(async () => (await app.clock.advance(5000), (await app.call('stories.inProgress')).length), {
        timeout: 60_000,
        interval: 5,
      })
      .toBe(0);
    await listen(0, { from });
    expect(place()).toEqual(['1', 0]);
  },
  s15: ({ contents }) =>
    expect(contents).toEqual([
      ['Club Hibou – 1 - La Grotte', 'La Grotte 1', 'La Grotte 2'],
      ['Club Hibou – 2 - Le Volcan', 'Le Volcan 1', 'Le Volcan 2'],
    ]),
  s16: ({ albums }) => expect(titles(albums)).toEqual(['La Taupe', 'Le Renard']),
});
