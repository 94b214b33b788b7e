import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { arranged } from '#electron/discovery/wallPlaces.ts';
import { DAY } from '#shared/calendar.ts';
import { collection, track } from '#tests/support/fakeSource.ts';
import { moment, startFamily } from '#tests/support/family.ts';
import { signInChild } from '#tests/support/people.ts';

const uris = fc.uniqueArray(fc.constantFrom(...'abcdefghijkl'.split('')));

test('a wall holds each cover once, the child’s own first, and stays as it is while nothing changes', async () => {
  await fc.assert(
    fc.property(uris, uris, uris, (before, own, others) => {
      const wall = arranged(before, new Set(own), others);
      expect(wall.toSorted()).toEqual([...new Set([...own, ...others])].toSorted());
      expect(new Set(wall.slice(0, own.length))).toEqual(new Set(own));
      expect(arranged(wall, new Set(own.toReversed()), others.toReversed())).toEqual(wall);
    }),
  );
});

test.each([
  ['a cover that is found', 'ab', 'Acde', 'abcdeA'],
  ['a cover that is given', 'abA', 'cde', 'abAdec'],
  ['a cover that goes', 'ab', 'de', 'abed'],
  ['one for another', 'aA', 'cde', 'aAcde'],
])('%s moves one other at most', (_, own, others, wall) => {
  expect(arranged('abcde'.split(''), new Set(own), others.split('')).join('')).toBe(wall);
});

test('a child’s wall keeps its places through days, restarts, gifts and moments', async () => {
  const music = [
    ...['Abeilles', 'Bateaux', 'Zèbres'].flatMap((name) =>
      collection('album', name, [track(`Air des ${name}`)]),
    ),
    ...collection('show', 'Contes', [track('Le loup', { kind: 'episode' })]),
  ];
  const { app, lea, asParent } = await startFamily(
    music,
    { filterLevel: 'strict' },
    '2027-01-13T10:00+01:00',
  );
  const { childId } = lea;
  const give = (title: string) =>
    asParent(() =>
      app.call('rules.approve', { childId, uris: [music.find((entry) => entry.title === title)!.uri] }),
    );
  const wall = async () => (await app.call('discovery.wall')).map(({ title }) => title);

  await give('Zèbres');
  await give('Contes');
  const first = await wall();
  expect(first.slice(0, 3)).toEqual(['Zèbres', 'Contes', 'Les comptines de Ritournelle']);
  expect(first.join()).not.toMatch(/Abeilles|Bateaux|Air des|Le loup/);

  await app.call('player.play', { from: 'tune:album:comptines' });
  await app.restart(() => app.clock.advance(DAY));
  await signInChild(app.call, lea);
  expect(await wall()).toEqual(first);

  await give('Abeilles');
  const second = await wall();
  expect(second).toEqual([...first.with(2, 'Abeilles'), first[2]]);

  const week = (content: string) => [[moment('Tout', '00:00', '23:59', { content })]];
  await asParent(() => app.call('rules.setMoments', { childId, week: week('stories') }));
  expect(await wall()).toEqual(['Contes']);
  await asParent(() => app.call('rules.setMoments', { childId, week: week('all') }));
  expect(await wall()).toEqual(second);
});
