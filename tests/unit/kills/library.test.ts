import { cpSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder, startApp } from '#tests/support/services.ts';
import { sine, writeSound } from '#tests/support/stories.ts';
import { heardBy, householdWith, signBackIn, tones } from '../library/household.ts';
import { regroupedFamily } from '../library/regroupedFamily.ts';
import { addChild } from '#tests/support/people.ts';
import { killWhile, rounds, timeout } from './kill.ts';

const firstWords = (titles: string[]) => titles.map((title) => title.split(' ')[0]);

test(
  'killed while scanning files that move, no block, closed folder or playlist lets go',
  timeout,
  async () => {
    const { app, at, add, approve, search, setLevel, lea, rescan, remove } = await householdWith(
      tones(
        'Musique/Bloque/Tapage.wav',
        'Musique/Liste/Valse.wav',
        'Musique/Maman/Secret.wav',
        'Musique/Rondes/Capucine.wav',
      ),
    );
    const hugo = await addChild(app.call, { name: 'Hugo', pin: '5678' });
    await add('Musique');
    await add('Musique/Maman', { audience: 'parents' });
    await setLevel('strict');
    await approve(...(await search('Rondes', 'album')));
    const [[blocked], [listed]] = [await search('Tapage'), await search('Valse')];
    await app.call('rules.block', { childId: null, kind: 'track', name: 'Tapage', uri: blocked!.uri });
    const { id } = await app.call('playlists.create', { title: 'Bal', childIds: [lea.childId] });
    await app.call('playlists.add', { id, uri: listed!.uri });

    for (const round of rounds) {
      const given = at('Musique');
      await app.restart(() => killWhile('scanning', app.dataDir, { round, withinMs: 900, given }));
      await signBackIn(app);
      await rescan();
      const late = readdirSync(at('Musique/Rondes')).filter((name) => name.startsWith('Tardive'));
      expect(firstWords(await heardBy(app, lea))).toEqual(['Capucine', 'Valse']);
      expect(firstWords(await heardBy(app, hugo))).toEqual([
        'Capucine',
        ...late.map(() => 'Tardive'),
        'Valse',
      ]);
      const { entries } = await app.call('music.open', { uri: `family:playlist:${id}` });
      expect(entries).toMatchObject([{ title: expect.stringMatching(/^Valse/), available: true }]);
      for (const name of late) remove(`Musique/Rondes/${name}`);
    }
  },
);

test(
  'killed while regrouping the files of version 0.1, all still names the same music',
  timeout,
  async () => {
    for (const round of rounds) {
      const { app, rescan, expectAsReleased } = await regroupedFamily((_, index) =>
        killWhile('regrouping', dirname(dirname(index)), { round, withinMs: 1200 }),
      );
      await rescan();
      await expectAsReleased();
      await app.close();
    }
  },
);

test('killed while decoding, no half copy is played or left', timeout, async () => {
  const { app, at, add, search } = await householdWith();
  await writeSound(at('Musique/Ronde.wma'), sine(440, 60, 44_100));
  await add('Musique');
  const [song] = await search('Ronde');
  const given = song!.uri;
  await app.close();

  async function played(dataDir: string) {
    const again = await startApp({ dataDir });
    const audio = await again.services.catalogue.openAudio(given, { signal: new AbortController().signal });
    const bytes = readFileSync(audio!.path);
    expect(readdirSync(dirname(audio!.path))).toEqual([basename(audio!.path)]);
    audio!.release();
    await again.close();
    rmSync(audio!.path);
    return bytes;
  }
  const witness = scratchFolder();
  cpSync(app.dataDir, witness, { recursive: true });
  const whole = await played(witness);
  expect(whole.length).toBeGreaterThan(5e6);

  for (const round of rounds) {
    await killWhile('decoding', app.dataDir, { round, withinMs: 700, given });
    expect((await played(app.dataDir)).equals(whole)).toBe(true);
  }
});
