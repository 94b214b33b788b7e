import { describe, expect, test } from 'vitest';
import { HOUR, MINUTE, SECOND } from '#shared/calendar.ts';
import { ALL_DAY, type Moment, momentsOf } from '#shared/moments.ts';
import { playlistUri } from '#shared/music.ts';
import { DEFAULT_RULES, type Rules } from '#shared/rules.ts';
import { collection, track } from '#tests/support/fakeSource.ts';
import { between, moment, startFamily } from '#tests/support/family.ts';
import { addChild, signInChild, unlockToParentSpace } from '#tests/support/people.ts';

const [album, song, other] = collection(
  'album',
  'Rondes',
  ['Ronde une', 'Ronde deux'].map((title) => track(title, { durationMs: HOUR })),
);
const [show, story] = collection('show', 'Contes', [
  track('Conte du loup', { kind: 'episode', durationMs: HOUR }),
]);
const rude = track('Conte cru', { kind: 'episode', explicit: true });
const MUSIC = [album, song!, other!, show, story!, rude];

const MORNING = moment('Matin', '07:00', '07:59', { content: 'music' });
const EVENING = moment('Goûter', '17:00', '19:29');
const NIGHT = moment('Dodo', '19:30', '19:59', { content: 'stories', volumeCeiling: 40, counted: false });
const SCHOOL_DAY = [MORNING, EVENING, NIGHT];
const CLOSED = { code: 'LISTENING_CLOSED' };

/** Léa in the kiosk on Wednesday 13 January 2027, unless `time` has a date. */
async function familyAt(time: string, week: Moment[][] = [SCHOOL_DAY], rules: Partial<Rules> = {}) {
  const family = await startFamily(MUSIC, rules, time.includes('T') ? time : `2027-01-13T${time}+01:00`);
  const { app, lea, parent, asParent } = family;
  await asParent(() => app.call('rules.setMoments', { childId: null, week }));
  return {
    ...family,
    allowance: () => app.call('allowance.get'),
    play: ({ uri }: { uri: string }) => app.call('player.play', { uri }),
    spend: (minutes: number) =>
      app.services.rules.budget.charge(lea.childId, app.services.clock.today(), minutes * MINUTE),
    grant: (minutes: number) =>
      app.call('rules.grantTimeAtKiosk', { childId: lea.childId, minutes, password: parent.password }),
  };
}

describe('a moment', () => {
  test('applies from its first second: content, ceiling and counting', async () => {
    const { app, play, allowance } = await familyAt('19:29:50');
    await app.call('player.setVolume', { volume: 1 });
    await play(song!);
    await app.clock.advance(10 * SECOND - 1);
    expect(app.speaker.sounding()).toBe(song!.uri);
    await app.clock.advance(1);
    expect(app.speaker.sounding()).toBeNull();
    await expect(play(song!)).rejects.toMatchObject({ code: 'CONTENT_BLOCKED' });

    await play(story!);
    await app.clock.advance(6 * SECOND);
    expect(app.speaker.volume).toBeCloseTo(0.4);
    await app.call('player.stop');
    expect(await allowance()).toMatchObject({ usedMs: 10 * SECOND, freeMs: 6 * SECOND, moment: NIGHT });
    await unlockToParentSpace(app.call);
    expect(await app.call('history.analytics', { unit: 'week' })).toMatchObject({
      usedMs: 10 * SECOND,
      freeMs: 6 * SECOND,
      musicMs: 10 * SECOND,
      storiesMs: 6 * SECOND,
    });
  });

  test('only narrows the level, only lowers the ceiling, and changes nothing that a parent is told', async () => {
    const { app, lea, play } = await familyAt('19:35', [SCHOOL_DAY], { volumeCeiling: 20 });
    await expect(play(rude)).rejects.toMatchObject({ code: 'CONTENT_BLOCKED' });
    expect((await app.call('music.shelf', { kind: 'album' })).entries).toEqual([]);
    expect((await app.call('music.shelf', { kind: 'show' })).entries).toMatchObject([{ uri: show.uri }]);
    expect(await app.services.rules.inForceFor(lea.childId)).toMatchObject({ volumeCeiling: 20 });
    await unlockToParentSpace(app.call);
    expect(await app.call('playlists.heldBack', { uri: song!.uri })).toEqual([]);
    const { entries } = await app.call('music.searchAsChild', { childId: lea.childId, text: 'ronde une' });
    expect(entries[0]).toMatchObject({ entry: { uri: song!.uri }, refusal: null });
  });

  test('of stories hides the playlists that hold only music', async () => {
    const { app, lea, asParent } = await familyAt('19:35');
    await asParent(async () => {
      for (const { title, uri } of [song!, story!]) {
        const { id } = await app.call('playlists.create', { title, childIds: [lea.childId] });
        await app.call('playlists.add', { id, uri });
      }
    });
    expect(await app.call('playlists.mine')).toMatchObject([{ collection: { title: story!.title } }]);
  });

  test('that does not count is open once the minutes are spent, and the time left runs through it', async () => {
    const { allowance, spend } = await familyAt('19:20');
    expect(await allowance()).toMatchObject({ leftMs: 40 * MINUTE, endsAt: '20:00', nextMoment: NIGHT });
    spend(55);
    expect(await allowance()).toMatchObject({ leftMs: 5 * MINUTE, endsAt: '19:25' });
    spend(5);
    expect(await allowance()).toMatchObject({
      closed: 'budget',
      next: { date: '2027-01-13', time: '19:30' },
    });
  });

  test('with a playlist allows only what a parent put in it, and closes while it is deleted', async () => {
    const { app, lea, asParent, play, allowance, grant } = await familyAt('10:00', [[ALL_DAY]]);
    const { id } = await asParent(() =>
      app.call('playlists.create', { title: 'Réveil', childIds: [lea.childId] }),
    );
    const week = [[{ ...ALL_DAY, content: playlistUri(id) }]];
    await app.call('playlists.add', { id, uri: other!.uri });
    await asParent(async () => {
      await app.call('playlists.add', { id, uri: song!.uri });
      await app.call('rules.setMoments', { childId: lea.childId, week });
    });
    await expect(play(other!)).rejects.toMatchObject({ code: 'CONTENT_BLOCKED' });
    await app.call('player.play', { from: playlistUri(id) });
    expect(await app.call('player.queue')).toMatchObject([{ uri: song!.uri }]);

    await asParent(async () => {
      await app.call('playlists.delete', { id });
      expect((await app.call('notices.list')).map(({ key }) => key)).toContain(
        `moment-playlist:${lea.childId}`,
      );
      await expect(app.call('rules.setMoments', { childId: null, week })).rejects.toThrow('n’existe plus');
    });
    await grant(15);
    expect(await allowance()).toMatchObject({ closed: 'hours', moments: [] });
    await expect(play(song!)).rejects.toMatchObject(CLOSED);
  });
});

test('a bad week is refused with its cause, and the rules stay', async () => {
  const { app } = await familyAt('10:00', [[NIGHT, MORNING, EVENING]]);
  await unlockToParentSpace(app.call);
  const refused: [Moment[][], string | RegExp][] = [
    [[[EVENING, { ...NIGHT, start: '19:00' }]], /Goûter.*Dodo.*se chevauchent/],
    [[[], [], [NIGHT, { ...EVENING, end: '19:30' }], [], [], [], []], /^Le mercredi.*la minute de 19:30/],
    [[[{ ...NIGHT, end: '00:30' }]], 'doit être antérieure'],
    [[[{ ...NIGHT, start: '7h' }]], 'Indiquez une heure'],
    [[[{ ...NIGHT, name: ' ' }]], 'Donnez un nom'],
    [[[{ ...NIGHT, content: 'podcasts' }]], 'Choisissez tout'],
    [[[{ ...NIGHT, volumeCeiling: 101 }]], 'Le volume maximal va de'],
    [[[{ ...NIGHT, itemLimit: 4 }]], 'de 1 à 3'],
    [[[], []], 'une valeur par jour'],
  ];
  for (const [week, message] of refused)
    await expect(app.call('rules.setMoments', { childId: null, week })).rejects.toThrow(message);
  expect((await app.call('rules.get')).defaults.moments).toEqual([SCHOOL_DAY]);
});

test('the calls that know only hours keep the moments, unless they change the hours', async () => {
  const { app, lea } = await familyAt('10:00');
  await unlockToParentSpace(app.call);
  const weeks = async () => (await app.call('rules.get')).children.map(({ rules }) => momentsOf(rules));
  const { defaults } = await app.call('rules.get');
  expect(defaults.hours).toEqual(between('07:00', '19:59'));

  await app.call('rules.setDefaults', { ...DEFAULT_RULES, hours: defaults.hours, dailyMinutes: [30] });
  await app.call('rules.setOverrides', {
    childId: lea.childId,
    overrides: { hours: between('09:00', '11:00') },
  });
  const leas = [[moment('Écoute', '09:00', '11:00')]];
  expect(await weeks()).toEqual([leas, [SCHOOL_DAY]]);
  expect((await app.call('journal.lines', {})).lines[1]?.summary).toMatch(
    /durée par jour 30\smin au lieu de 60\smin$/,
  );
  await app.call('rules.setDefaults', { ...defaults, hours: between('08:00', '20:00') });
  expect(await weeks()).toEqual([leas, [[moment('Écoute', '08:00', '20:00')]]]);
});

describe('extra minutes', () => {
  test('between moments prolong the last one, and count', async () => {
    const { app, grant, play } = await familyAt('20:10');
    expect(await grant(10)).toMatchObject({
      leftMs: 10 * MINUTE,
      only: 'stories',
      counted: true,
      moment: null,
    });
    await expect(play(song!)).rejects.toMatchObject({ code: 'CONTENT_BLOCKED' });
    await play(story!);
    expect(app.speaker.sounding()).toBe(story!.uri);
  });

  test('follow a free moment, even with the minutes spent', async () => {
    const { grant, spend } = await familyAt('19:50');
    spend(75);
    expect(await grant(5)).toMatchObject({ leftMs: 15 * MINUTE, endsAt: '20:05' });
  });

  test('are all that today’s pause lets through in a free moment', async () => {
    const { app, lea, asParent, grant, play, allowance } = await familyAt('19:35');
    await asParent(() => app.call('rules.pauseToday', { childId: lea.childId, paused: true }));
    await expect(play(story!)).rejects.toMatchObject(CLOSED);
    await grant(1);
    await play(story!);
    await app.clock.advance(70 * SECOND);
    expect(await allowance()).toMatchObject({ closed: 'paused', freeMs: MINUTE });
  });
});

describe('the calendar', () => {
  const week = [[], [], [], [], [], [ALL_DAY], [NIGHT]];

  test('a day can have no listening, and days off that were entered ahead take Saturday’s', async () => {
    const { app, lea, hugo, asParent, allowance } = await familyAt('10:00', week);
    expect(await allowance()).toMatchObject({ closed: 'hours', next: { date: '2027-01-16', time: '00:00' } });
    const sick = {
      childId: lea.childId,
      kind: 'sick',
      firstDate: '2027-01-14',
      lastDate: '2027-01-14',
    } as const;
    await asParent(async () => {
      await app.call('rules.setDaysOff', { daysOff: [sick] });
      await expect(
        app.call('rules.setDaysOff', { daysOff: [{ ...sick, firstDate: '2027-01-15' }] }),
      ).rejects.toThrow('vient avant');
    });
    expect(await allowance()).toMatchObject({ closed: 'hours', next: { date: '2027-01-14' } });
    await signInChild(app.call, hugo);
    expect(await allowance()).toMatchObject({ next: { date: '2027-01-16' } });
  });

  test('midnight stops the sound only when the next day does not open with it', async () => {
    const saturday = await familyAt('2027-01-16T23:50+01:00', week);
    expect(await saturday.allowance()).toMatchObject({ leftMs: 10 * MINUTE, endsAt: '24:00' });
    const anyDay = await familyAt('23:50', [[ALL_DAY]]);
    expect(await anyDay.allowance()).toMatchObject({ leftMs: HOUR, stopsInMs: 70 * MINUTE, endsAt: '01:00' });
  });

  test('a clock put forward to a free moment opens nothing', async () => {
    const { app, allowance } = await familyAt('16:00');
    app.clock.jump(3.6 * HOUR);
    await app.clock.advance(2 * SECOND);
    expect(await allowance()).toMatchObject({ closed: 'hours', now: '16:00', nextMoment: EVENING });
  });

  test('the next change says what will be refused, and the ceiling to reach', async () => {
    const { app, lea } = await familyAt('19:29');
    const { refuses, ...next } = await app.services.rules.nextChangeFor(lea.childId);
    expect([next, refuses(song!), refuses(story!)]).toEqual([
      { inMs: MINUTE, volumeCeiling: 40 },
      true,
      false,
    ]);
  });
});

test('a pause for all stops every child for its time, past midnight and through a restart', async () => {
  const { app, hugo, absentParent, play, allowance, asParent } = await familyAt('23:50', [[ALL_DAY]]);
  await play(song!);
  await app.services.rules.handlers['rules.pauseAll']({ minutes: 30 }, absentParent);
  await app.clock.advance(0);
  expect(app.speaker.sounding()).toBeNull();
  await app.restart(() => app.clock.jump(20 * MINUTE));
  await signInChild(app.call, hugo);
  expect(await allowance()).toMatchObject({
    closed: 'paused',
    pausedUntil: '00:20',
    next: { date: '2027-01-14', time: '00:20' },
  });
  await asParent(() => app.call('rules.pauseAll', { minutes: null }));
  expect(await allowance()).toMatchObject({ closed: null, pausedUntil: null });
});

test('the picker says who has time, and a guarded profile needs a parent once another child’s is over', async () => {
  const { app, parent, asParent, spend } = await familyAt('17:30');
  const { childId } = await asParent(async () => {
    await app.call('rules.guardOpenProfiles', { guarded: true });
    return addChild(app.call, { name: 'Tom', signInMode: 'open', pin: '' });
  });
  await app.call('picker.signIn', { childId });
  await app.call('session.signOut');
  spend(60);
  const cards = await app.call('allowance.onPicker');
  expect(cards.map(({ closed, leftMs, needsParent }) => [closed, leftMs, needsParent])).toEqual(
    expect.arrayContaining([
      ['budget', 0, false],
      [null, HOUR, false],
      [null, HOUR, true],
    ]),
  );
  await expect(app.call('picker.signIn', { childId })).rejects.toThrow('Demande à un parent');
  await expect(
    app.call('picker.signInWithParent', { childId, password: 'pas-le-bon-du-tout' }),
  ).rejects.toMatchObject({ code: 'WRONG_SECRET' });
  await app.call('picker.signInWithParent', { childId, password: parent.password });
  expect(app.services.accounts.who()).toMatchObject({ childId });
});

test('a folder too large to count has no tile while the moment refuses all of it', async () => {
  const songs = Array.from({ length: 501 }, (_, index) => track(`Chanson ${index}`));
  const { app, asParent } = await startFamily(
    collection('folder', 'Tout', songs),
    {},
    '2027-01-13T19:29+01:00',
  );
  await asParent(() =>
    app.call('rules.setMoments', { childId: null, week: [[{ ...EVENING, content: 'music' }, NIGHT]] }),
  );
  const folders = async () => (await app.call('music.shelf', { kind: 'folder' })).entries;
  expect(await folders()).toHaveLength(1);
  await app.clock.advance(MINUTE);
  expect(await folders()).toEqual([]);
});
