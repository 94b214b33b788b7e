import { expect, test } from 'vitest';
import { signInChild } from '#tests/support/people.ts';
import { sine, writeBook } from '#tests/support/stories.ts';
import { householdWith, titles } from './household.ts';

const TALES: [string, number, number][] = [
  ['Le Loup', 0, 2],
  ['L’Œuf d’été', 2, 5],
  ['La Fée', 5, 9],
];
const NAMES = TALES.map(([title]) => title);

async function homeWithBook(chapters = TALES) {
  const home = await householdWith();
  const tags = { title: 'Trois contes', album: 'Le soir', artist: 'Jo Marée' };
  await writeBook(home.at('Livres/contes.m4b'), { source: sine(400, 9, 8000), chapters, tags });
  const folder = await home.add('Livres', { kind: 'stories' });
  const items = await home.open(folder.uri);
  const whole = items[0]!.uri.split('@')[0]!;
  const { childId } = home.lea;
  return {
    ...home,
    folder,
    items,
    whole,
    childId,
    block: (name: string, uri: string | null) =>
      home.app.call('rules.block', { childId, kind: 'track', name, artist: null, uri }),
    refusalOfWhole: async () => {
      const gate = await home.app.services.rules.gateFor(home.child);
      return gate.refusal(await home.lookUp(whole))?.reason;
    },
  };
}

test.for([
  ['a.m4b', []],
  ['a.mp3', ['-id3v2_version', '3']],
  ['variable.mp3', ['-q:a', '6']],
  ['a.opus', []],
] as const)('the chapters of %s are items, each a span of one file', async ([name, options]) => {
  const { app, add, open, at } = await householdWith();
  await writeBook(at(`Livres/${name}`), {
    source: sine(400, 9, 8000),
    chapters: TALES,
    options: [...options],
  });
  const items = await open((await add('Livres', { kind: 'stories' })).uri);
  expect(titles(items)).toEqual(NAMES);
  const files = await Promise.all(
    items.map(({ uri }) => app.services.catalogue.openAudio(uri, { signal: new AbortController().signal })),
  );
  expect(new Set(files.map((file) => file?.path)).size).toBe(1);
  expect(files.map((file) => file?.span)).toEqual([
    { startMs: 0, endMs: 2000 },
    { startMs: 2000, endMs: 5000 },
    { startMs: 5000, endMs: 5000 + items[2]!.durationMs },
  ]);
  expect(items[2]!.durationMs / 4000).toBeCloseTo(1, 0.7);
});

test('untidy chapters are named, told apart, and cover the whole file; a lone one is no chapter', async () => {
  const { add, open, at } = await householdWith();
  const chapters: typeof TALES = [
    ['', 1, 3],
    ['Clic', 3, 3.2],
    ['Refrain', 3.2, 5],
    ['Refrain', 6, 9],
    ['Après la fin', 60, 70],
  ];
  await writeBook(at('Livres/a/a.mp3'), { source: sine(400, 9, 8000), chapters });
  await writeBook(at('Livres/b/Seul.mp3'), { source: sine(500, 9, 8000), chapters: [['Tout', 0, 9]] });
  const items = await open((await add('Livres', { kind: 'stories' })).uri);
  expect(items.map(({ title, durationMs }) => [title, Math.round(durationMs / 1000)])).toEqual([
    ['Chapitre 1', 3],
    ['Refrain (2)', 3],
    ['Refrain (3)', 3],
    ['Seul', 9],
  ]);
});

test('chapters are counted, and found by their own title or their book’s', async () => {
  const { search, shelf, whole, lookUp } = await homeWithBook();
  expect(await shelf('show')).toMatchObject([{ total: 3 }]);
  expect(titles(await search('fee', 'episode'))).toEqual(['La Fée']);
  expect(titles(await search('trois contes', 'episode'))).toEqual(NAMES);
  await expect(lookUp(`${whole}@1234`)).rejects.toMatchObject({ code: 'NOT_FOUND' });
});

test.for(['by its address', 'by its title'])('a block on the file, %s, covers its chapters', async (how) => {
  const { block, whole, heard } = await homeWithBook();
  await block('Trois contes', how === 'by its title' ? null : whole);
  expect(await heard()).toEqual([]);
});

test('a block on a chapter spares the others, and closes the whole file', async () => {
  const { block, items, heard, refusalOfWhole, rescan } = await homeWithBook();
  expect(await refusalOfWhole()).toBeUndefined();
  await block('Le Loup', items[0]!.uri);
  await rescan();
  expect(await heard()).toEqual(NAMES.slice(1).sort());
  expect(await refusalOfWhole()).toBe('blockedTrack');
});

test('an explicit chapter closes the whole file, and a parents-only folder all of it', async () => {
  const home = await homeWithBook(TALES.with(0, ['Le Loup (Version explicite)', 0, 2]));
  expect(await home.heard()).toHaveLength(2);
  expect(await home.refusalOfWhole()).toBe('explicit');
  await home.app.call('library.changeFolder', { id: home.folder.id, kind: 'stories', audience: 'parents' });
  expect(await home.heard()).toEqual([]);
});

test('approving a chapter gives that one, and approving the file gives them all', async () => {
  const { setLevel, approve, items, whole, heard, refusalOfWhole } = await homeWithBook();
  await setLevel('strict');
  await approve(items[2]!);
  expect(await heard()).toEqual(['La Fée']);
  expect(await refusalOfWhole()).toBe('notApproved');
  await approve({ uri: whole });
  expect(await heard()).toEqual(NAMES.toSorted());
});

test('a place kept in the whole file becomes a place in its chapter, and the file still plays', async () => {
  const { app, lea, childId, whole, items, rescan, lookUp, drop } = await homeWithBook();
  await app.services.db
    .insertInto('resumePoints')
    .values({ childId, uri: whole, positionMs: 3500, finished: 0, updatedAt: 1 })
    .execute();
  await drop('Livres/Autre/1.mp3');
  await rescan();
  expect(await lookUp(whole)).toMatchObject({ title: 'Trois contes', available: true });
  const file = await app.services.catalogue.openAudio(whole, { signal: new AbortController().signal });
  expect(file).toMatchObject({ mime: 'audio/mp4' });
  expect(file?.span).toBeUndefined();
  await signInChild(app.call, lea);
  expect(await app.call('stories.inProgress')).toMatchObject([
    { item: { uri: items[1]!.uri }, positionMs: 1500 },
  ]);
});
