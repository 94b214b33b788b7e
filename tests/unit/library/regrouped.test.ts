import { renameSync, rmSync } from 'node:fs';
import { expect, test } from 'vitest';
import { signInChild } from '#tests/support/people.ts';
import { titles } from './household.ts';
import { regroupedFamily } from './regroupedFamily.ts';

const LEAS_SHELVES = [
  'Bain 1',
  'Comptines 2',
  'Comptines 2',
  'Danses 1',
  'Marelle 2',
  'Rondes 1',
  'Le Dragon 2',
  'Le Livre 4',
  'Le Loup gris 2',
  'Le Petit Marin 2',
  'Les Pirates – Tome 1 1',
  'Timo au zoo 2',
  'Trois contes 3',
];
const counted = (shelf: { title: string; total: number | null }[]) =>
  shelf.map(({ title, total }) => `${title} ${total}`);

test.each([
  ['with', () => {}],
  ['without', (_: unknown, index: string) => rmSync(index)],
])('%s the former index, all that the family stored names the same music', async (_, meanwhile) => {
  const { app, at, idOf, rescan, expectAsReleased, shelvesOfLea } = await regroupedFamily(meanwhile);
  await rescan();
  await expectAsReleased();
  expect(counted(await shelvesOfLea())).toEqual(LEAS_SHELVES);
  const waiting = await app.call('newItems.list', { childId: idOf('Léa') });
  expect(titles(waiting.map(({ item }) => item))).toEqual(
    expect.arrayContaining(['Ronde de Windows', 'Ronde sans perte']),
  );

  renameSync(at('Livres/Le Dragon'), at('Livres/Le Dragon bleu'));
  renameSync(at('Musique/Marelle'), at('Musique/Lou'));
  await rescan();
  await expectAsReleased();
  expect(counted(await shelvesOfLea())).toEqual(LEAS_SHELVES);

  await signInChild(app.call, { childId: idOf('Léa'), pin: '1234' });
  expect(await app.call('stories.inProgress')).toMatchObject([
    { item: { title: 'Conte 2' }, positionMs: 13_000 },
    { item: { title: 'Générique' }, positionMs: 7000 },
  ]);
});

test('until the first scan, the former index answers as it did', async () => {
  await (await regroupedFamily(() => {})).expectAsReleased();
});
