import { existsSync, readFileSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import { pathsIn } from '#electron/platform/paths.ts';
import { pidFileOf, profileFlag } from '#electron/spotify/outputs/orphan.ts';
import { profileIn } from '#electron/spotify/outputs/pageKeeper.ts';
import { SECOND } from '#shared/calendar.ts';
import type { Recording } from '#tests/spotify/catalogue.ts';
import { FAULTS, QUOTA_GROUPS } from '#tests/spotify/faults.ts';
import { AUTOPLAY } from '#tests/spotify/repertoire.ts';
import type { StandIn } from '#tests/spotify/standIn.ts';
import { ADVERT_TONE } from '#tests/spotify/stream.ts';
import { signInChild } from '#tests/support/people.ts';
import { type App, expect, test } from './support/index.ts';

const profileOf = (app: App): string => profileIn(pathsIn(app.dataDir));
const browserPid = (app: App): number => Number(readFileSync(pidFileOf(profileOf(app)), 'utf8'));

function isRunning(app: App, pid: number): boolean {
  const commandLine = `/proc/${pid}/cmdline`;
  return existsSync(commandLine) && readFileSync(commandLine, 'utf8').includes(profileFlag(profileOf(app)));
}

function stage(app: App, { catalogue, stream }: StandIn) {
  return {
    track: (
      tone: number,
      traits: Partial<Pick<Recording, 'name' | 'explicit' | 'durationMs' | 'relinkedTo'>> = {},
    ) => catalogue.addTrack({ name: `Essai ${tone}`, tone, ...traits }),
    /** Queues search results, as the kiosk does. */
    play: async (...items: { uri: string }[]) => {
      for (const { uri } of items.filter((item) => item.uri.startsWith('spotify:'))) {
        await app.call('music.search', { text: uri, where: 'remote' });
      }
      await app.call('player.play', { list: items.map(({ uri }) => uri) });
    },
    browser: () => stream.browser()!,
    state: () => app.call('player.state'),
  };
}

test('a child hears their first song through all that Spotify is known to do', async ({
  app,
  demo,
  speaker,
}) => {
  const { standIn } = demo;
  const { catalogue, stream } = standIn;
  const { track, play, browser, state } = stage(app, standIn);
  const plays = () => standIn.received(/player\/play/);
  const song = track(500, { name: 'Ritournelle du matin', relinkedTo: track(440, { name: 'Morning song' }) });
  const page = await app.launch();
  await signInChild(app.call, demo.hugo);

  await test.step('search is locked, the device is new, and plays answer 502, 403, then 202 and nothing', async () => {
    await app.call('music.search', { text: song.uri, where: 'remote' });
    standIn.fail(FAULTS.quota(24 * 3600), { on: QUOTA_GROUPS.search });
    const shows = await app.call('music.search', { text: 'pirates', kind: 'show', where: 'remote' });
    expect(shows.failure).toMatchObject({ code: 'QUOTA_EXCEEDED' });
    for (const fault of [FAULTS.noDevice, FAULTS.badGateway, FAULTS.restricted, FAULTS.swallowed])
      standIn.fail(fault, { on: /player\/play/, times: 1 });
    const before = await app.call('allowance.get');
    speaker.mark();
    await app.call('player.play', { uri: song.uri });
    await speaker.waitForSound(440, 60 * SECOND);
    await expect(page.getByText(song.name).first()).toBeVisible();
    expect(await state()).toMatchObject({ status: 'playing', failure: null });
    expect(plays().map(({ status }) => status)).toEqual(expect.arrayContaining([404, 502, 403, 202, 200]));
    expect(new Set(plays().map(({ query }) => query.device_id)).size).toBe(1);
    const { usedMs } = await app.call('allowance.get');
    expect(usedMs - before.usedMs).toBeLessThan(speaker.heardMs() + SECOND);
  });

  await test.step('an advert is not heard, and the song goes on after it', async () => {
    stream.advertise(2 * SECOND);
    await speaker.waitForSilence(300);
    await speaker.waitForSound(440);
    expect(speaker.heardMs(ADVERT_TONE)).toBeLessThanOrEqual(500);
  });

  await test.step('a lost connection is waited out, and the song resumes in place in the same browser', async () => {
    await app.call('player.seek', { positionMs: 60 * SECOND });
    await expect.poll(async () => (await state()).positionMs).toBeGreaterThan(60 * SECOND);
    const pid = browserPid(app);
    browser().browser?.send({ type: 'loseConnection', forMs: 2 * SECOND });
    await speaker.waitForSilence(300);
    await speaker.waitForSound(440);
    expect(plays().at(-1)?.body?.position_ms).toBeGreaterThanOrEqual(60 * SECOND);
    expect(await state()).toMatchObject({ status: 'playing', failure: null });
    expect(browserPid(app)).toBe(pid);
  });

  await test.step('a refused licence stops the queue at its second song', async () => {
    stream.refuseLicences();
    await play(track(600), track(700), track(800));
    await expect
      .poll(state, { timeout: 40 * SECOND })
      .toMatchObject({ status: 'paused', failure: { code: 'SPOTIFY_REFUSED' } });
    expect([speaker.heardMs(800), speaker.heardMs(catalogue.track(AUTOPLAY.name).tone)]).toEqual([0, 0]);
  });
});

test('only what was permitted is heard from the player page', async ({ app, demo, speaker }) => {
  const { standIn } = demo;
  const { catalogue, stream } = standIn;
  const { track, play, browser, state } = stage(app, standIn);
  const forbidden = catalogue.track(AUTOPLAY.name);
  await app.launch();
  await signInChild(app.call, demo.hugo);
  await expect.poll(stream.browser, 'the browser starts ahead of the first click').toBeDefined();

  await test.step('the ceiling comes back when the phone turns the volume up', async () => {
    await play(track(440));
    await speaker.waitForSound(440);
    const level = await speaker.level();
    stream.setVolume(browser(), 100);
    await expect.poll(async () => (await state()).positionMs).toBeGreaterThan(2 * SECOND);
    expect(await speaker.level()).toBeLessThan(1.2 * level);
  });

  await test.step('pause, seek and resume take no call to Spotify', async () => {
    // The home screen's lists and the playlists' copies may still be under way.
    const id = (await state()).item!.uri.split(':').at(-1);
    const calls = () => standIn.received(new RegExp(`/me/player|${id}`)).length;
    const before = calls();
    await app.call('player.pause');
    await speaker.waitForSilence(300);
    await app.call('player.seek', { positionMs: 60 * SECOND });
    await app.call('player.resume');
    await speaker.waitForSound(440);
    expect(stream.current()?.positionMs).toBeGreaterThanOrEqual(60 * SECOND);
    expect(before).toBeGreaterThan(0);
    expect(calls()).toBe(before);
  });

  await test.step('what the phone pushes is silent within half a second', async () => {
    speaker.mark();
    stream.play(browser(), forbidden);
    await speaker.waitForSilence(300);
    expect(speaker.heardMs(AUTOPLAY.tone)).toBeLessThanOrEqual(500);
    await expect.poll(state).toMatchObject({ status: 'paused', failure: { code: 'SPOTIFY_IN_USE' } });
  });

  await test.step('when the phone takes the stream, the child is told and the phone plays on', async () => {
    await app.call('player.resume');
    await speaker.waitForSound(440);
    stream.play(stream.phone, catalogue.track('Café crème'));
    await expect(app.page.getByText('Spotify est utilisé ailleurs').first()).toBeVisible();
    await expect.poll(state).toMatchObject({ status: 'paused' });
    await speaker.waitForSilence(300);
    expect(stream.current()).toMatchObject({ device: stream.phone, paused: false });
  });

  await test.step('a clean twin is vetted and heard; an explicit one is skipped unheard', async () => {
    speaker.mark();
    const [explicitTwin, cleanTwin] = [
      track(2000, { name: 'Jumeau', explicit: true }),
      track(700, { name: 'Jumelle' }),
    ];
    await play(
      track(500, { name: 'Jumeau', relinkedTo: explicitTwin }),
      track(600, { name: 'Jumelle', relinkedTo: cleanTwin }),
    );
    await speaker.waitForSound(700);
    expect(speaker.heardMs(2000)).toBe(0);
    expect(standIn.received(new RegExp(`tracks/(${explicitTwin.id}|${cleanTwin.id})`))).toHaveLength(2);
  });

  await test.step('of twenty quick clicks, the last wins', async () => {
    const queue = [track(800), track(900), track(1000)];
    await play(...queue);
    await Promise.all(
      Array.from({ length: 20 }, (_, click) => app.call('player.jump', { uri: queue[(click + 1) % 3]!.uri })),
    );
    await speaker.waitForSound(1000);
    expect(await state()).toMatchObject({ status: 'playing', item: { title: 'Essai 1000' } });
  });

  await test.step('autoplay is never heard, even when the SDK will not pause and a file comes next', async () => {
    const [tune] = (await app.call('music.search', { text: 'frère jacques', where: 'local' })).entries;
    const short = { durationMs: 3 * SECOND };
    browser().browser?.send({ type: 'ignorePause' });
    speaker.mark();
    await play(track(1900, short), track(2100, short), tune!);
    await expect.poll(state).toMatchObject({ status: 'playing', item: { uri: tune!.uri } });
    await expect.poll(() => stream.current()).toMatchObject({ recording: forbidden, paused: false });
    await app.call('player.pause');
    await speaker.waitForSilence();
    expect(speaker.tones()).toEqual(expect.arrayContaining([1900, 2100]));
    expect(speaker.heardMs(AUTOPLAY.tone)).toBe(0);
  });
});

test('the player page comes back once, and falls silent without us @long', async ({ app, demo, speaker }) => {
  const { standIn } = demo;
  const { stream } = standIn;
  const { track, play, browser, state } = stage(app, standIn);
  await app.launch();
  await signInChild(app.call, demo.hugo);

  await test.step('a browser that dies is replaced, at the same place; a second death is reported', async () => {
    await play(track(440));
    await speaker.waitForSound(440);
    await app.call('player.seek', { positionMs: 60 * SECOND });
    await expect.poll(async () => (await state()).positionMs).toBeGreaterThan(60 * SECOND);
    const first = browser();
    process.kill(browserPid(app), 'SIGKILL');
    await expect.poll(() => stream.current()?.device.id ?? first.id).not.toBe(first.id);
    await speaker.waitForSound(440);
    expect(stream.current()?.positionMs).toBeGreaterThan(60 * SECOND);

    process.kill(browserPid(app), 'SIGKILL');
    await expect
      .poll(state)
      .toMatchObject({ status: 'paused', failure: { code: 'DEVICE_ACTIVATION_FAILED_RETRY' } });
    await speaker.waitForSilence(300);
  });

  await test.step('a device that Spotify has forgotten is replaced', async () => {
    await play(track(450));
    await speaker.waitForSound(450);
    stream.forget(browser());
    await play(track(500));
    await speaker.waitForSound(500);
  });

  await test.step('while main is frozen, the lease runs out', async () => {
    const main = app.electron.process();
    speaker.mark();
    main.kill('SIGSTOP');
    await speaker.waitForSilence(300).finally(() => main.kill('SIGCONT'));
    expect(speaker.heardMs()).toBeLessThan(4 * SECOND);
    await speaker.waitForSound(500);
  });

  await test.step('when main is killed, the sound and the browser end with it', async () => {
    const pid = browserPid(app);
    expect(isRunning(app, pid)).toBe(true);
    await app.kill();
    speaker.mark();
    await speaker.waitForSilence(300);
    expect(speaker.heardMs()).toBeLessThan(4 * SECOND);
    await expect.poll(() => isRunning(app, pid)).toBe(false);
  });

  await test.step('the budget ends on time, though every call fails and the SDK will not pause', async () => {
    const leftMs = 5 * SECOND;
    const db = new Sqlite(pathsIn(app.dataDir).familyDb);
    const spend = `UPDATE child_days SET used_ms = 60000 * limit_minutes - @leftMs, grace_spent = 1
      WHERE child_id = @childId AND date = (SELECT max(date) FROM child_days WHERE child_id = @childId)`;
    db.prepare(spend).run({ leftMs, childId: demo.hugo.childId });
    db.close();
    await app.launch();
    await signInChild(app.call, demo.hugo);
    speaker.mark();
    await play(track(600));
    await speaker.waitForSound(600);
    browser().browser?.send({ type: 'ignorePause' });
    standIn.fail(FAULTS.offline, { on: /./ });
    await expect.poll(() => app.call('allowance.get')).toMatchObject({ closed: 'budget' });
    await speaker.waitForSilence();
    expect(speaker.heardMs()).toBeLessThan(leftMs + 2 * SECOND);
  });
});
