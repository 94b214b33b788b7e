import { describe, expect, test } from 'vitest';
import { MINUTE, SECOND } from '#shared/calendar.ts';
import type { Rules } from '#shared/rules.ts';
import { collection, fakeSource, track } from '#tests/support/fakeSource.ts';
import { between, startFamily } from '#tests/support/family.ts';

const music = collection(
  'album',
  'Concert',
  ['Un', 'Deux', 'Trois'].map((title) => track(title, { durationMs: 20 * SECOND })),
);
const [album, one, two, three] = music.map(({ uri }) => uri);

test('tracks follow with no stop between them, each metered, and every file is given back', async () => {
  const { app } = await startFamily([]);
  let open = 0;
  app.services.catalogue.register({
    ...fakeSource(music),
    async openAudio(uri) {
      open += 1;
      const startMs = [one, two, three].indexOf(uri) * 20 * SECOND;
      const span = { startMs, endMs: startMs + 20 * SECOND };
      return { path: 'livre.m4b', mime: 'audio/mp4', span, release: () => void (open -= 1) };
    },
  });
  await app.call('player.play', { from: album });
  await app.clock.advance(25 * SECOND);
  expect(await app.call('player.state')).toMatchObject({ item: { uri: two }, positionMs: 5 * SECOND });
  await app.clock.advance(MINUTE);

  const orders = app.eventsNamed('speaker.order');
  expect(orders.filter(({ type }) => type === 'stop')).toHaveLength(1);
  expect(new Set(orders.flatMap((order) => (order.type === 'start' ? order.address : []))).size).toBe(1);
  expect([app.speaker.coldStarts, app.speaker.heardMs(), open]).toEqual([1, MINUTE, 0]);
  expect(await app.services.db.selectFrom('plays').select(['uri', 'listenedMs']).execute()).toEqual(
    [one, two, three].map((uri) => ({ uri, listenedMs: 20 * SECOND })),
  );
});

describe('the item that is ready', () => {
  async function nearTheEnd(rules?: Partial<Rules>, at?: string) {
    const family = await startFamily(music, rules, at);
    await family.app.call('player.play', { from: album });
    await family.app.clock.advance(15 * SECOND);
    return family;
  }

  test('is dropped when a rule refuses it', async () => {
    const { app, absentParent } = await nearTheEnd();
    expect(app.speaker.next()).toBe(two);
    await app.services.rules.handlers['rules.block'](
      { childId: null, kind: 'track', name: 'Deux', artist: 'Les Lutins', uri: two! },
      absentParent,
    );
    expect(app.speaker.next()).not.toBe(two);
    await app.clock.advance(10 * SECOND);
    expect([app.speaker.names(), app.speaker.coldStarts]).toEqual([[one, three], 1]);
  });

  test('follows the modes and the sleep timer', async () => {
    const { app } = await nearTheEnd();
    await app.call('player.setRepeat', { repeat: 'one' });
    await app.clock.advance(0);
    expect(app.speaker.next()).toBe(one);
    await app.call('player.setSleepTimer', { after: 'endOfItem' });
    expect(app.speaker.next()).toBeNull();
  });

  test('is none when listening closes first', async () => {
    const { app } = await nearTheEnd({ hours: between('08:00', '19:59') }, '2027-01-13T19:59:40+01:00');
    expect(app.speaker.next()).toBeNull();
  });

  test('falls silent within the lease if its own permit never comes', async () => {
    const { app } = await nearTheEnd();
    app.services.catalogue.lookUp = () => new Promise(() => {});
    await app.clock.advance(15 * SECOND);
    expect([app.speaker.sounding(), app.speaker.muted]).toEqual([null, true]);
    expect(app.speaker.heardMs()).toBeLessThanOrEqual(23 * SECOND);
  });
});
