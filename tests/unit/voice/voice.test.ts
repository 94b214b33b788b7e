import { expect, test } from 'vitest';
import { titleAloud } from '#electron/voice/sentences.ts';
import { MINUTE } from '#shared/calendar.ts';
import type { Rules } from '#shared/rules.ts';
import { fakeSource, track } from '#tests/support/fakeSource.ts';
import { between, startFamily } from '#tests/support/family.ts';
import { signInChild } from '#tests/support/people.ts';

const [song, rude] = [track('La girafe'), track('Grossier', { explicit: true })];

async function withVoice(rules: Partial<Rules> = {}) {
  const family = await startFamily([song, rude], rules, '2027-01-13T19:50+01:00');
  const { app, lea, asParent } = family;
  await asParent(() =>
    app.call('children.update', { childId: lea.childId, name: 'Léa', emoji: '🦊', look: 'little' }),
  );
  async function said(wish: { about: 'time' } | { about: 'name'; uri: string }) {
    const before = app.eventsNamed('voice.order').length;
    await app.call('voice.say', wish);
    return app.eventsNamed('voice.order')[before];
  }
  return { ...family, said };
}

test('it names what the gate allows, to a child whose voice is on', async () => {
  const { app, hugo, said } = await withVoice();
  expect((await said({ about: 'name', uri: song.uri }))?.text).toBe('La girafe');
  expect(await said({ about: 'name', uri: rude.uri })).toBeUndefined();
  await signInChild(app.call, hugo);
  expect(app.eventsNamed('voice.order').at(-1)).toBeNull();
  expect(await said({ about: 'name', uri: song.uri })).toBeUndefined();
});

test('it follows the child’s volume, under the ceiling', async () => {
  const { app, said } = await withVoice({ volumeCeiling: 40 });
  const atHalf = (await said({ about: 'time' }))!.volume;
  await app.call('player.setVolume', { volume: 1 });
  const atFull = (await said({ about: 'time' }))!.volume;
  expect(atFull).toBeCloseTo(2 * atHalf);
  expect(atFull).toBeGreaterThan(0);
  expect(atFull).toBeLessThanOrEqual(0.4);
});

test('it says that time is nearly up, then why listening is closed and when it opens', async () => {
  const { app, said } = await withVoice({ hours: between('08:30', '19:59') });
  expect((await said({ about: 'time' }))?.text).toBe('Il te reste 10 minutes.');
  await app.clock.advance(9 * MINUTE);
  expect((await said({ about: 'time' }))?.text).toBe('C’est bientôt fini. Il te reste une minute.');
  await app.clock.advance(MINUTE);
  expect((await said({ about: 'time' }))?.text).toMatch(
    /une pause.* revient demain, jeudi, à 8 heures 30\.$/,
  );
});

test('it falls silent when a source that plays outside the window starts, and stays so', async () => {
  const { app, said } = await withVoice();
  const far = track('Lointain', { uri: 'far:track:lointain' });
  const done = async () => {};
  app.services.catalogue.register({ ...fakeSource([far]), scheme: 'far', openAudio: undefined });
  app.services.playback.addOutput({
    plays: (uri) => uri === far.uri,
    start: done,
    pause: done,
    resume: done,
    seek: done,
    setVolume: done,
    stop: done,
    renewLease() {},
  });
  await said({ about: 'time' });
  await app.call('player.play', { uri: far.uri });
  await expect.poll(() => app.eventsNamed('voice.order').at(-1)).toBeNull();
  expect(await said({ about: 'time' })).toBeUndefined();
  await app.call('player.pause');
  expect(await said({ about: 'time' })).toBeDefined();
});

test.each([
  ['03 - Le loup', 'Le loup'],
  ['3 petits cochons', '3 petits cochons'],
  ['le_petit_poucet', 'le petit poucet'],
  ['Dodo 🌙', 'Dodo'],
])('« %s » is read as « %s »', (title, aloud) => {
  expect(titleAloud(title)).toBe(aloud);
});
