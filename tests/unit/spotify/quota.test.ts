import { expect, test } from 'vitest';
import { DAILY_ALLOWANCE } from '#electron/spotify/api/quota.ts';
import { DAY, HOUR, SECOND } from '#shared/calendar.ts';
import { TUNES_URI } from '#shared/music.ts';
import { FAULTS, QUOTA_GROUPS } from '#tests/spotify/faults.ts';
import { signInChild } from '#tests/support/people.ts';
import { household } from './household.ts';
import { livingRoom } from './livingRoom.ts';

test('300 playlists load a page at a time, and a Retry-After is waited out', async () => {
  const { call, standIn, catalogue } = await household();
  for (let number = 3; number < 300; number += 1) catalogue.addPlaylist({ name: `Liste ${number}` });
  const shelf = (page: number) => call('music.shelf', { kind: 'playlist', where: 'remote', page });
  expect(await shelf(0)).toMatchObject({ entries: { length: 50 }, next: 1 });

  standIn.fail(FAULTS.rateLimit(1), { times: 1 });
  expect(await shelf(5)).toMatchObject({ entries: { length: 50 }, next: null, failure: null });
  const [, refused, retried, ...others] = standIn.received(/me\/playlists/);
  expect(retried!.at - refused!.at).toBeGreaterThanOrEqual(SECOND);
  expect(others).toEqual([]);
});

test('a longer Retry-After fails calls at once until it has passed', async () => {
  const { app, call, standIn } = await household();
  standIn.fail(FAULTS.rateLimit(30), { times: 1 });
  await expect(call('spotify.check')).rejects.toMatchObject({ code: 'RATE_LIMITED' });
  await app.clock.advance(29 * SECOND);
  await expect(call('spotify.check')).rejects.toMatchObject({ code: 'RATE_LIMITED' });
  await app.clock.advance(SECOND);
  await call('spotify.check');
  expect(standIn.received()).toHaveLength(3);
});

test('a locked group waits, across restarts, while the others answer and playing goes on', async () => {
  const { call, standIn, search, noticeTitles, comeBack, play, sounding } = await livingRoom();
  standIn.fail(FAULTS.quota(6 * 3600), { on: QUOTA_GROUPS.search });
  const lockedOut = { code: 'QUOTA_EXCEEDED', message: expect.stringContaining('mercredi 16:00') };
  expect((await search('histoires', 'show')).failure).toMatchObject(lockedOut);

  await comeBack(5 * HOUR);
  expect((await search('berceuses')).failure).toMatchObject(lockedOut);
  expect(standIn.received(QUOTA_GROUPS.search)).toHaveLength(1);
  expect(await noticeTitles()).toEqual(['Spotify est en pause']);
  expect(await call('music.shelf', { kind: 'playlist', where: 'remote' })).toMatchObject({ failure: null });
  await play();
  expect(sounding()).toBe('Un @ Enceinte du salon');

  standIn.heal();
  await comeBack(HOUR);
  expect((await search('berceuses')).failure).toBeNull();
  expect(await noticeTitles()).toEqual([]);
});

test('a lock-out of the player is explained, is kept beside another, and leaves local music alone', async () => {
  const { call, standIn, search, comeBack, play, state } = await livingRoom();
  standIn.fail(FAULTS.quota(6 * 3600), { on: QUOTA_GROUPS.player });
  await play();
  expect((await search('comptines')).failure).toBeNull();
  await comeBack();
  standIn.fail(FAULTS.quota(24 * 3600), { on: QUOTA_GROUPS.search });
  await search('berceuses');
  const calls = standIn.received(/./).length;

  await comeBack(5 * HOUR);
  await play();
  expect((await state()).failure).toMatchObject({
    code: 'QUOTA_EXCEEDED',
    message: expect.stringContaining('fait une pause jusqu’à mercredi 16:00'),
  });
  expect((await search('danse')).failure?.message).toContain('jeudi 10:00');
  await call('player.play', { from: TUNES_URI });
  expect(await state()).toMatchObject({ status: 'playing' });
  expect(standIn.received(/./)).toHaveLength(calls);
});

test('a lock-out that was stored without its group holds back all but playing', async () => {
  const { app, call, standIn, search, comeBack, play, sounding } = await livingRoom();
  await play();
  const [since, until] = [app.clock.wall(), app.clock.wall() + DAY];
  const stored = { key: 'spotify.lockOut', value: JSON.stringify({ since, until }) };
  await app.services.db.insertInto('preferences').values(stored).execute();
  await comeBack(HOUR);
  expect((await search('comptines')).failure).toMatchObject({ code: 'QUOTA_EXCEEDED' });
  expect(standIn.received(QUOTA_GROUPS.search)).toEqual([]);
  expect(await call('spotify.status')).toMatchObject({ lockedUntil: until });
  await play();
  expect(sounding()).toBe('Un @ Enceinte du salon');
  await comeBack(DAY);
  expect((await search('comptines')).failure).toBeNull();
});

test('a child who searches all day leaves the quota that playing needs', async () => {
  const { app, standIn, parent, catalogue, search, signInNewChild } = await household();
  const child = await signInNewChild();
  for (let number = 0; number < DAILY_ALLOWANCE.child!; number += 1) await search(`mot ${number}`);
  await app.restart();
  await signInChild(app.call, child);
  expect((await search('comptines')).failure).toMatchObject({ code: 'QUOTA_EXCEEDED' });
  expect(standIn.received(/search/)).toHaveLength(DAILY_ALLOWANCE.child!);

  const listener = { role: 'child', childId: child.childId, parentId: parent.parentId } as const;
  const { uri } = catalogue.track('Confettis');
  expect(await app.services.catalogue.lookUp(uri, { listener, purpose: 'play' })).toMatchObject({ uri });

  await app.restart(() => app.clock.jump(DAY));
  await signInChild(app.call, child);
  expect((await search('comptines')).failure).toBeNull();
});

test('a read is tried three times, and its failure is logged', async () => {
  const { app, standIn, search } = await household();
  standIn.fail(FAULTS.offline, { times: 1 });
  standIn.fail(FAULTS.unavailable, { times: 2 });
  expect((await search('comptines')).failure).toMatchObject({ code: 'NETWORK' });
  expect(standIn.received(/search/)).toHaveLength(3);
  const logged = await app.services.db
    .selectFrom('eventLog')
    .select('details')
    .where('kind', '=', 'error_api')
    .execute();
  expect(logged.map(({ details }) => JSON.parse(details))).toEqual([
    { endpoint: '/search', action: 'GET', status: 503 },
  ]);
});

test('new words cancel the search for the old ones', async () => {
  const { standIn, search } = await household();
  standIn.fail(new Promise(() => {}), { times: 1 });
  const first = search('comptines');
  await expect.poll(() => standIn.received(/search/)).toHaveLength(1);
  expect((await search('berceuses')).failure).toBeNull();
  expect((await first).failure).toMatchObject({ code: 'CANCELLED' });
});
