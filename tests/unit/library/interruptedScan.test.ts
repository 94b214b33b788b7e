import { join } from 'node:path';
import { expect, test } from 'vitest';
import { storedFolders } from '#electron/library/folders/folder.ts';
import { openIndex } from '#electron/library/indexFile.ts';
import { createIndexWriter } from '#electron/library/scan/indexWriter.ts';
import { readAliases, saveMemory } from '#electron/library/scan/saveMemory.ts';
import { scan } from '#electron/library/scan/scan.ts';
import { householdWith, signBackIn, tones } from './household.ts';

/** A blocked song, a listed one and a parents-only folder are renamed, and another stick is plugged in. */
async function afterChanges() {
  const home = await householdWith(
    tones('Musique/Vrac/Tapage.wav', 'Musique/Vrac/Air.wav', 'Musique/Maman/Un.wav', 'Clé/Léa.wav'),
  );
  await home.add('Musique');
  await home.add('Musique/Maman', { audience: 'parents' });
  await home.add('Clé');
  const [noisy] = await home.search('tapage');
  const [air] = await home.search('air');
  await home.app.call('rules.block', { childId: null, kind: 'track', name: 'Tapage', uri: noisy!.uri });
  home.move('Musique/Vrac/Tapage.wav', 'Musique/Rangé/Calme.wav');
  home.move('Musique/Vrac/Air.wav', 'Musique/Rangé/Valse.wav');
  home.move('Musique/Maman', 'Musique/Maman 2026');
  await home.drop('Musique/Maman/Deux.wav');
  home.remove('Clé');
  await home.drop('Clé/Inconnu.wav');
  return { ...home, noisy: noisy!, air: air! };
}
type Home = Awaited<ReturnType<typeof afterChanges>>;

/** Runs the worker's scan here, and calls `atStep` before each thing that it reports, saves or writes. */
async function scanBySteps({ app }: Home, atStep: (cancel: () => void) => void) {
  const { db, paths } = app.services;
  const indexFile = join(paths.rebuildable, 'library.db');
  const cancelled = new Int32Array(1);
  const step = () => atStep(() => Atomics.store(cancelled, 0, 1));
  const index = openIndex(indexFile);
  const writer = createIndexWriter(index);
  const [folders, aliases] = [await storedFolders(db), await readAliases(db)];
  try {
    return await scan(
      {
        indexFile,
        familyFile: paths.familyDb,
        folders,
        aliases,
        names: new Map(),
        avoided: [],
        automatic: false,
        cancelled,
      },
      {
        ...writer,
        put: (rows) => (step(), writer.put(rows)),
        remove: (gone) => (step(), writer.remove(gone)),
      },
      {
        report({ done, total }) {
          if (total !== null && done === 2) step();
        },
        save: (change) => (step(), saveMemory(db, change)),
      },
    );
  } finally {
    index.close();
  }
}

async function expectNothingLost(home: Home) {
  const forbidden = new Set(['Calme', 'Tapage', 'Un', 'Deux', 'Inconnu']);
  expect(new Set(await home.heard()).intersection(forbidden)).toEqual(new Set());
  await home.rescan();
  expect(await home.heard()).toEqual(['Valse']);
  expect(await home.search('valse')).toMatchObject([{ uri: home.air.uri, within: home.air.within }]);
  expect(await home.search('calme')).toMatchObject([{ uri: home.noisy.uri }]);
}

const STEPS = 7;

test.each(Array.from({ length: STEPS }, (_, step) => step))(
  'a scan that is killed at step %d opens no file and loses no id',
  async (last) => {
    const home = await afterChanges();
    let steps = 0;
    const killed = scanBySteps(home, () => {
      if (steps++ === last) throw new Error('Killed');
    });
    await expect(killed).rejects.toThrow('Killed');
    await home.app.crash();
    await signBackIn(home.app);
    await expectNothingLost(home);
  },
);

test('those are all of its steps', async () => {
  let steps = 0;
  expect(await scanBySteps(await afterChanges(), () => (steps += 1))).toEqual({
    outcome: 'done',
    unfinished: false,
  });
  expect(steps).toBe(STEPS);
});

test('a scan cancelled half-way opens no file and loses no id', async () => {
  const home = await afterChanges();
  expect(await scanBySteps(home, (cancel) => cancel())).toEqual({ outcome: 'cancelled' });
  await expectNothingLost(home);
});

test('a scan whose links to former ids cannot be saved fails, and the next one makes them', async () => {
  const home = await afterChanges();
  const { connection } = home.app.services;
  connection.exec(
    `CREATE TEMP TRIGGER full BEFORE INSERT ON library_aliases BEGIN SELECT raise(ABORT, 'full'); END`,
  );
  await home.rescan();
  expect(await home.app.call('library.overview')).toMatchObject({ lastScan: { outcome: 'failed' } });
  connection.exec('DROP TRIGGER full');
  await expectNothingLost(home);
});
