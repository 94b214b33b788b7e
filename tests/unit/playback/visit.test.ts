import { describe, expect, test } from 'vitest';
import { HOUR, MINUTE, SECOND } from '#shared/calendar.ts';
import { DEFAULT_RULES, type Rules } from '#shared/rules.ts';
import { blockOf } from '#shared/verdicts.ts';
import { track } from '#tests/support/fakeSource.ts';
import { moment, startFamily } from '#tests/support/family.ts';
import { signInChild, signInParent, signUpParent, unlockToParentSpace } from '#tests/support/people.ts';

const story = track('Conte', { durationMs: 30 * MINUTE, kind: 'episode' });
const song = track('Ronde', { durationMs: 30 * MINUTE });
const rude = track('Rude', { durationMs: 30 * MINUTE, explicit: true });

/** Léa has heard ten seconds of her story, and a parent has just opened their space. */
async function visit(rules: Partial<Rules> = {}) {
  const family = await startFamily([story, song, rude], rules);
  const { app } = family;
  await app.call('player.play', { list: [story.uri, song.uri] });
  await app.clock.advance(10 * SECOND);
  await unlockToParentSpace(app.call);

  /** What sounds after that long, with the parent at the keyboard. */
  async function soundAfter(ms: number) {
    await app.clock.advance(0);
    for (let left = ms; left > 0; left -= MINUTE) {
      app.services.accounts.noteInput();
      await app.clock.advance(Math.min(left, MINUTE));
    }
    return app.speaker.sounding();
  }
  return { ...family, soundAfter, view: app.services.accounts.view };
}

describe('while a parent visits', () => {
  test('the story goes on unbroken and metered, and the child finds their player as it was', async () => {
    const { app, lea, soundAfter, view } = await visit();
    expect(view()).toMatchObject({ who: { role: 'parent' }, waitingChild: { childId: lea.childId } });
    expect(await soundAfter(20 * SECOND)).toBe(story.uri);
    expect(app.services.playback.status()).toBe('playing');
    expect(await app.call('player.state')).toMatchObject({ status: 'idle', item: null });
    expect(await app.call('player.waitingState')).toMatchObject({ item: { uri: story.uri } });

    await app.call('lock.handBack');
    expect(view()).toMatchObject({ who: { childId: lea.childId }, locked: true, waitingChild: null });
    expect(await app.call('player.state')).toMatchObject({ status: 'playing', positionMs: 30 * SECOND });
    expect((await app.call('allowance.get')).usedMs).toBeGreaterThanOrEqual(29 * SECOND);
    expect(app.speaker.coldStarts).toBe(1);
  });

  test('the end of the budget stops it, and the parent’s button does not get past that', async () => {
    const { app, lea, soundAfter } = await visit({ dailyMinutes: [15] });
    app.services.rules.budget.charge(lea.childId, app.services.clock.today(), 14 * MINUTE);
    expect(await soundAfter(MINUTE)).toBeNull();
    await app.call('player.resumeWaiting');
    expect(await soundAfter(SECOND)).toBeNull();
    expect(await app.call('player.waitingState')).toMatchObject({ failure: { code: 'LISTENING_CLOSED' } });
  });

  test('a ceiling, a block and a pause for the day each apply at once', async () => {
    const { app, lea, soundAfter } = await visit();
    await app.call('rules.setDefaults', { ...DEFAULT_RULES, volumeCeiling: 20 });
    await soundAfter(0);
    expect(app.speaker.volume).toBeLessThanOrEqual(0.2);
    await app.call('rules.block', { childId: lea.childId, ...blockOf(story)! });
    expect(await soundAfter(0)).toBe(song.uri);
    await app.call('rules.pauseToday', { childId: lea.childId, paused: true });
    expect(await soundAfter(0)).toBeNull();
  });

  test.each(['player.resumeWaiting', 'player.resume'] as const)('a pause holds until %s', async (resume) => {
    const { app, soundAfter } = await visit();
    await app.call('player.pause');
    expect(await soundAfter(5 * SECOND)).toBeNull();
    const told = app.published.findLast(({ name }) => name === 'player.waitingChanged');
    expect(told?.payload).toMatchObject({ status: 'paused' });
    await app.call(resume);
    expect(await soundAfter(SECOND)).toBe(story.uri);
  });

  test('it gives way only to an item of the parent’s, which the child never gets', async () => {
    const { app, soundAfter } = await visit();
    await app.dispatch('player.play', { uri: 'fake:track:introuvable' });
    for (const name of ['player.next', 'player.stop'] as const) await app.call(name);
    await app.call('player.setVolume', { volume: 1 });
    expect(await soundAfter(0)).toBe(story.uri);
    expect(app.speaker.volume).toBe(0.5);

    await app.call('player.play', { uri: rude.uri });
    expect(await soundAfter(MINUTE)).toBe(rude.uri);
    await app.call('player.resumeWaiting');
    expect(await soundAfter(0)).toBe(story.uri);
    await app.call('player.resume');
    expect(await soundAfter(0)).toBe(rude.uri);

    const before = app.published.length;
    await app.call('lock.handBack');
    expect(await soundAfter(SECOND)).toBeNull();
    expect(JSON.stringify(app.published.slice(before))).not.toContain('Rude');
    expect(await app.call('player.state')).toMatchObject({
      status: 'paused',
      item: { uri: story.uri },
      positionMs: 10 * SECOND,
      volume: 0.5,
    });
    expect((await app.call('allowance.get')).usedMs).toBeLessThan(12 * SECOND);
  });

  test('a locked screen pauses it', async () => {
    const { app, soundAfter } = await visit();
    app.power.emit('screenLocked');
    expect(await app.dispatch('player.resumeWaiting')).toMatchObject({ ok: false });
    expect(await soundAfter(SECOND)).toBeNull();
  });

  test('a deleted child is silenced, and the screen goes back to the picker', async () => {
    const { app, lea, hugo, soundAfter, view } = await visit();
    await app.call('children.remove', { childId: lea.childId });
    expect(await soundAfter(0)).toBeNull();
    expect(await app.call('player.waitingState')).toBeNull();
    await app.call('lock.handBack');
    expect(view()).toMatchObject({ who: { role: 'nobody' }, locked: true });
    await signInChild(app.call, hugo);
    await app.call('player.play', { uri: song.uri });
    expect(await soundAfter(10 * SECOND)).toBe(song.uri);
  });

  test('an edited profile is the one that comes back, whichever parent gives the screen', async () => {
    const { app, lea, soundAfter, view } = await visit();
    await app.call('children.update', { childId: lea.childId, name: 'Léonie', emoji: '🦊' });
    await signInParent(app.call, await signUpParent(app.call, { email: 'autre@exemple.fr' }));
    await app.call('lock.handBack');
    expect(view().who).toMatchObject({ role: 'child', name: 'Léonie' });
    expect(await soundAfter(0)).toBe(story.uri);
  });
});

describe('the child gains nothing', () => {
  test('five idle minutes give the screen back, though the story plays', async () => {
    const { app, lea, view } = await visit();
    await app.clock.advance(5 * MINUTE);
    expect(view()).toMatchObject({ who: { childId: lea.childId }, locked: true, visiting: false });
    expect(app.speaker.sounding()).toBe(story.uri);
    for (const name of ['player.waitingState', 'player.resumeWaiting', 'lock.handBack'] as const)
      expect(await app.dispatch(name)).toMatchObject({ failure: { code: 'UNAUTHORIZED_PARENT' } });
  });

  test('a session that would have expired meanwhile needs its PIN again', async () => {
    const { app, view } = await visit();
    app.power.emit('sleep');
    await app.clock.advance(0);
    app.clock.jump(2 * HOUR);
    app.power.emit('wake');
    expect(view()).toMatchObject({ who: { role: 'nobody' }, locked: true, waitingChild: null });
  });

  test('the picker ends the wait, and a later visit gives the screen to nobody', async () => {
    const { app, soundAfter, view } = await visit();
    await app.call('lock.engage');
    expect(await soundAfter(0)).toBeNull();
    await unlockToParentSpace(app.call);
    await app.call('lock.handBack');
    expect(view().who).toEqual({ role: 'nobody' });
  });

  test('another child needs their own PIN, and gets nothing of the first one’s', async () => {
    const { app, hugo, soundAfter } = await visit();
    expect(await app.dispatch('picker.signIn', { childId: hugo.childId })).toMatchObject({ ok: false });
    await signInChild(app.call, hugo);
    expect(await soundAfter(0)).toBeNull();
    expect(await app.call('player.state')).toMatchObject({ item: null });
  });

  test('their sleep timer runs on', async () => {
    const { app, soundAfter } = await visit();
    await app.call('lock.handBack');
    await app.call('player.setSleepTimer', { after: 1 });
    await unlockToParentSpace(app.call);
    await soundAfter(20 * SECOND);
    await app.call('lock.handBack');
    const { sleepTimer } = await app.call('player.state');
    expect(sleepTimer).toEqual({ until: 'time', leftMs: 40 * SECOND });
    expect(await soundAfter(41 * SECOND)).toBeNull();
  });

  test('a bedtime story that is heard meanwhile counts', async () => {
    const { app, soundAfter } = await visit();
    await app.call('rules.setMoments', {
      childId: null,
      week: [[moment('Dodo', '00:00', '23:59', { itemLimit: 1 })]],
    });
    await soundAfter(40 * SECOND);
    await app.call('lock.handBack');
    expect(await app.dispatch('player.play', { uri: song.uri })).toMatchObject({
      failure: { code: 'LISTENING_CLOSED' },
    });
  });
});
