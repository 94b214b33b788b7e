import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import type { AudioRequest, MusicSource } from '#electron/catalogue/source.ts';
import { AppError } from '#shared/errors.ts';
import { fakeSource, track } from '#tests/support/fakeSource.ts';
import { startFamily } from '#tests/support/family.ts';
import { ROOT } from '../../../scripts/setup/folders.js';

const [dawn, noon, dusk] = ['aube', 'midi', 'soir'].map((name) =>
  track(`Conte ${name}`, { uri: `slow:track:${name}` }),
);
const tales = [dawn!, noon!, dusk!];
const near = track('Tout près');

/** A source that nothing in the app has heard of, whose downloads end when the test says so. */
async function withSlowSource(more: Partial<MusicSource> = {}) {
  const family = await startFamily([near]);
  const downloads: (AudioRequest & { finish: () => void; fail: (error: Error) => void })[] = [];
  const released: string[] = [];
  family.app.services.catalogue.register({
    ...fakeSource(tales),
    scheme: 'slow',
    label: 'Médiathèque',
    openAudio: (uri, request) =>
      new Promise((resolve, fail) => {
        const finish = () =>
          resolve({ path: uri, mime: 'audio/mpeg', release: () => void released.push(uri) });
        downloads.push({ ...request, finish, fail });
      }),
    ...more,
  });
  async function download(index: number) {
    await expect.poll(() => downloads[index], { interval: 5 }).toBeDefined();
    return downloads[index]!;
  }
  return { ...family, download, released };
}

test('a source that downloads slowly is listed, seen coming, played, released and named', async () => {
  const { app, download, released, asParent } = await withSlowSource();
  const { entries } = await app.call('music.search', { text: 'conte', where: 'local' });
  expect(entries.map(({ uri }) => uri)).toEqual(tales.map(({ uri }) => uri));

  const playing = app.call('player.play', { uri: dawn!.uri });
  const { onArrival, finish } = await download(0);
  onArrival!(0.4);
  expect(await app.call('player.state')).toMatchObject({ status: 'loading', arriving: 0.4 });
  onArrival!(1);
  finish();
  await playing;
  await app.clock.advance(20_000);
  expect(app.speaker.sounding()).toBe(dawn!.uri);
  expect(await app.call('player.state')).toMatchObject({ status: 'playing', arriving: null });
  expect(released).toEqual([]);

  const sheet = join(app.dataDir, 'écoutes.csv');
  app.desktop.pickSavePath = async () => sheet;
  await app.call('session.signOut');
  await asParent(() => app.call('history.export', { childId: null }));
  expect(released).toEqual([dawn!.uri]);
  expect(readFileSync(sheet, 'utf8')).toMatch(/Conte aube;.*;Médiathèque/);
});

test('an item of unknown length can be moved through, and shows its length once it has arrived', async () => {
  const known = [{ ...dawn!, durationMs: 0 }];
  const { app, download } = await withSlowSource({ lookUp: fakeSource(known).lookUp });
  const playing = app.call('player.play', { uri: dawn!.uri });
  const { onArrival, finish } = await download(0);
  finish();
  await playing;
  await app.call('player.seek', { positionMs: 15_000 });
  expect(await app.call('player.state')).toMatchObject({ positionMs: 15_000 });

  known[0] = dawn!;
  onArrival!(1);
  await app.clock.advance(0);
  expect((await app.call('player.state')).item?.durationMs).toBe(dawn!.durationMs);
});

test('a cancelled download holds up nothing, and is released if it comes all the same', async () => {
  const { app, download, released } = await withSlowSource();
  const abandoned = app.call('player.play', { uri: dawn!.uri });
  const { signal, finish } = await download(0);
  await app.call('player.play', { uri: near.uri });
  await abandoned;
  expect(signal.aborted).toBe(true);
  expect(app.speaker.sounding()).toBe(near.uri);

  finish();
  await app.clock.advance(1000);
  expect(released).toEqual([dawn!.uri]);
  expect(app.speaker.names()).toEqual([near.uri]);
});

test.each([
  [undefined, noon!.uri],
  ['source', near.uri],
  ['moment', null],
] as const)('after a network failure that concerns %s, the queue goes on with %s', async (concerns, next) => {
  const { app } = await withSlowSource({
    async openAudio(uri) {
      if (uri === dawn!.uri) throw new AppError('NETWORK', 'Pas de réponse', { concerns });
      return { path: uri, mime: 'audio/mpeg', release() {} };
    },
  });
  await app.call('player.play', { list: [dawn!.uri, noon!.uri, near.uri] });
  expect(app.speaker.sounding()).toBe(next);
});

test('a closed source, and an entry that is unavailable, say why in their own words', async () => {
  const known = [...tales];
  let closed = false;
  const closure = { label: 'Carte expirée', error: new AppError('FORBIDDEN', 'Renouvelez votre carte.') };
  const { app, absentParent } = await withSlowSource({
    lookUp: fakeSource(known).lookUp,
    unavailableLabel: 'Rendu',
    whyClosed: async () => (closed ? closure : null),
  });
  const { catalogue } = app.services;
  const reasons = async () =>
    (
      await catalogue.recall(
        tales.map(({ uri }) => uri),
        absentParent,
      )
    ).map(({ whyUnavailable }) => whyUnavailable);
  await catalogue.save(tales);
  known.splice(1, 2, { ...noon!, available: false, whyUnavailable: 'Déjà prêté' });
  expect(await reasons()).toEqual([undefined, 'Déjà prêté', 'Rendu']);

  closed = true;
  expect(await reasons()).toEqual(Array(3).fill('Carte expirée'));
  await expect(catalogue.lookUp(dawn!.uri, { listener: absentParent })).rejects.toThrow(
    'Renouvelez votre carte.',
  );
  expect(await app.call('music.search', { text: 'conte' })).toMatchObject({ entries: [], failure: null });
});

test.each([true, false])(
  'a strict child’s search reaches a source online unless it is open (%s)',
  async (openCatalogue) => {
    const { app } = await startFamily([], { filterLevel: 'strict' });
    let asked = false;
    app.services.catalogue.register({
      ...fakeSource([]),
      scheme: 'slow',
      listsOffline: false,
      openCatalogue,
      search: async () => ((asked = true), { entries: [], more: false }),
    });
    await app.call('music.search', { text: 'conte' });
    expect(asked).toBe(!openCatalogue);
  },
);

test('the folders that serve every source do not name Spotify', () => {
  const files = globSync('electron/{catalogue,browsing,playback,rules,discovery}/**/*.ts', { cwd: ROOT });
  expect(files.length).toBeGreaterThan(40);
  expect(files.filter((file) => /spotify/i.test(readFileSync(join(ROOT, file), 'utf8')))).toEqual([]);
});
