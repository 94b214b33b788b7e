import { expect, test } from 'vitest';
import { MINUTE, SECOND } from '#shared/calendar.ts';
import { collection, track } from '#tests/support/fakeSource.ts';
import { moment, startFamily } from '#tests/support/family.ts';
import { signInChild } from '#tests/support/people.ts';

const [book, ...stories] = collection(
  'show',
  'Contes',
  ['Un', 'Deux', 'Trois'].map((title) => track(title, { kind: 'episode', durationMs: 40 * SECOND })),
);
const [first, second, third] = stories.map(({ uri }) => uri);
const CLOSED = { code: 'LISTENING_CLOSED' };

async function bedtimeOf(itemLimit: number, time = '19:35') {
  const family = await startFamily([book, ...stories], {}, `2027-01-13T${time}+01:00`);
  const { app, asParent, lea, parent } = family;
  const week = [
    [
      moment('Soirée', '18:00', '19:29'),
      moment('Dodo', '19:30', '20:29', { bedtime: true, counted: false, itemLimit }),
    ],
  ];
  await asParent(() => app.call('rules.setMoments', { childId: null, week }));
  const grant = (minutes: number) =>
    app.call('rules.grantTimeAtKiosk', { childId: lea.childId, minutes, password: parent.password });
  return { ...family, grant };
}

test('two stories, then silence until tomorrow, through a restart', async () => {
  const { app, lea } = await bedtimeOf(2);
  await app.call('player.play', { from: book.uri });
  await app.clock.advance(90 * SECOND);
  expect(app.speaker.names()).toEqual([first, second]);
  await app.restart();
  await signInChild(app.call, lea);
  await expect(app.call('player.play', { uri: third })).rejects.toMatchObject(CLOSED);
  expect(await app.call('allowance.get')).toMatchObject({
    closed: 'sleep',
    next: { date: '2027-01-14', time: '18:00' },
  });
});

test('a wrong choice costs nothing; the last story cannot be swapped, and can be resumed after a crash', async () => {
  const { app, lea } = await bedtimeOf(1);
  await app.call('player.play', { uri: third });
  await app.clock.advance(5 * SECOND);
  await app.call('player.play', { from: book.uri, uri: first });
  await app.clock.advance(33 * SECOND);
  await expect(app.call('player.play', { uri: second })).rejects.toMatchObject(CLOSED);
  await app.call('player.next');
  expect(app.speaker.sounding()).toBe(first);

  await app.crash();
  await signInChild(app.call, lea);
  expect((await app.call('allowance.get')).bedtime).toEqual({ itemsLeft: 0, underWay: first });
  await app.call('player.setRepeat', { repeat: 'one' });
  await app.call('player.play', { uri: first });
  expect(app.speaker.sounding()).toBe(first);
  await app.clock.advance(20 * SECOND);
  expect(app.speaker.sounding()).toBeNull();
});

test('the tail of what was playing before bedtime is not its story', async () => {
  const { app } = await bedtimeOf(1, '19:29:30');
  await app.call('player.play', { from: book.uri });
  await app.clock.advance(90 * SECOND);
  expect(app.speaker.names()).toEqual([first, second]);
});

test('extra minutes follow the last story, and are worth just their minutes', async () => {
  const { app, grant } = await bedtimeOf(1);
  await app.call('player.play', { uri: first });
  await grant(2);
  await app.clock.advance(40 * SECOND);
  expect(await app.call('allowance.get')).toMatchObject({ leftMs: 2 * MINUTE, bedtime: null });
  await app.clock.advance(2 * MINUTE);
  expect(await app.call('allowance.get')).toMatchObject({ closed: 'sleep' });
  expect(await grant(5)).toMatchObject({ leftMs: 5 * MINUTE });
});
