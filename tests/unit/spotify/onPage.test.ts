import { expect, test } from 'vitest';
import { createSignal } from '#electron/platform/signal.ts';
import type { Permit, OutputReport } from '#electron/playback/output.ts';
import type { PlaybackState } from '#electron/spotify/api/shapes.ts';
import { type Cause, SpotifyError } from '#electron/spotify/failures.ts';
import { createBadPlays } from '#electron/spotify/outputs/badPlays.ts';
import { playOnPage } from '#electron/spotify/outputs/onPage.ts';
import type { PlayerPage } from '#electron/spotify/outputs/playerPage.ts';
import type { GateOrder, PageReport } from '#electron/spotify/page/messages.ts';
import { MINUTE, SECOND } from '#shared/calendar.ts';
import { GOOD_PLAY_MS } from '#shared/spotify.ts';
import { fakeClock } from '#tests/support/fakeClock.ts';

const messageOf = (why: Cause): string => new SpotifyError(why).message;
const playingOn = (id: string) => ({ device: { id }, is_playing: true }) as PlaybackState;

/** The test speaks for the page and for Spotify. */
function scriptedPage() {
  const clock = fakeClock();
  const spotify = { knownAt: 0, state: null as PlaybackState | 'offline', asked: 0, plays: [] as string[] };
  const orders: GateOrder[] = [];
  const vetted: string[] = [];
  const reports = createSignal<PageReport | { type: 'lost' }>();
  const badPlays = createBadPlays(() => {});
  let browsers = 0;
  let deviceId: string | null = null;
  let page: PlayerPage | null = null;
  let heardMs = 0;
  let news: OutputReport[] = [];

  function connect(id: string | null): void {
    deviceId = id;
    reports.emit({ type: 'device', deviceId });
  }

  function open(): PlayerPage {
    deviceId = `device ${++browsers}`;
    const opened: PlayerPage = {
      ready: Promise.resolve(deviceId),
      reports,
      isAlive: () => page === opened,
      send(order) {
        orders.push(order);
        if (order.type === 'permit') queueMicrotask(() => connect(deviceId));
      },
      silence: async (type) => void orders.push({ type }),
      close: async () => void (page = null),
    };
    return opened;
  }

  const deps: Parameters<typeof playOnPage>[2] = {
    timers: clock,
    badPlays,
    keeper: { pageFor: async () => (page ??= open()), touch() {} },
    playerApi: {
      async play(target, _, positionMs) {
        if (clock.monotonic() < spotify.knownAt) throw new SpotifyError('notFound');
        spotify.plays.push(`${target.deviceId} at ${positionMs}`);
      },
      async state() {
        spotify.asked += 1;
        if (spotify.state === 'offline') throw new SpotifyError('offline');
        return spotify.state;
      },
    },
  };
  let spotifyPlayback: ReturnType<typeof playOnPage> | undefined;

  return {
    clock,
    spotify,
    orders,
    vetted,
    connect,
    say: reports.emit,
    browsers: () => browsers,
    failure: () => news.find((each) => each.type === 'failed')?.failure,
    spotifyPlayback: () => spotifyPlayback!,
    start: async () => {
      await spotifyPlayback?.stop();
      [news, heardMs] = [[], 0];
      const permit = {
        item: { uri: 'ours', title: 'Un', durationMs: 10 * MINUTE },
        listener: { role: 'parent', parentId: 'p' },
        positionMs: 0,
        volume: 1,
        signal: new AbortController().signal,
        report: (report: OutputReport) => void news.push(report),
        allowsInstead: async (uri: string) => vetted.push(uri) > 0,
      } as Permit;
      spotifyPlayback = playOnPage(permit, 1, deps);
      await spotifyPlayback.start();
    },
    sound: async (ms: number) => {
      reports.emit({ type: 'progress', permit: 1, audible: true, positionMs: heardMs });
      await clock.advance(ms);
      reports.emit({ type: 'progress', permit: 1, audible: true, positionMs: (heardMs += ms) });
    },
    fallSilent: (why: 'gone' | 'advert' | 'loading') => {
      reports.emit({ type: 'progress', permit: 1, audible: false, positionMs: heardMs });
      reports.emit({ type: 'silent', permit: 1, why });
    },
  };
}

async function sounding() {
  const page = scriptedPage();
  await page.start();
  await page.sound(20 * SECOND);
  return page;
}

test.each([
  [3, 'device 1 at 0'],
  [10, 'device 2 at 0'],
])('a device that Spotify knows after %i s is waited for before another is made', async (seconds, play) => {
  const { clock, spotify, start } = scriptedPage();
  spotify.knownAt = seconds * SECOND;
  await Promise.all([start(), clock.advance(seconds * SECOND)]);
  expect(spotify.plays).toEqual([play]);
});

test('a play of which nothing comes is sent again; one item is skipped, and the second stops the music', async () => {
  const { clock, spotify, start, failure } = scriptedPage();
  await start();
  await clock.advance(15 * SECOND);
  expect(spotify.plays).toHaveLength(3);
  expect(failure()).toMatchObject({ code: 'PLAYBACK_FAILED', message: messageOf('noSound') });
  await start();
  await clock.advance(15 * SECOND);
  expect(failure()).toMatchObject({ code: 'SPOTIFY_REFUSED', message: messageOf('staysSilent') });
});

test.each([
  ['loading', 14 * SECOND],
  ['advert', MINUTE],
] as const)('an item that is late for %s is not asked for again', async (why, ms) => {
  const { clock, spotify, start, fallSilent, sound, failure } = scriptedPage();
  await start();
  fallSilent(why);
  await clock.advance(ms);
  await sound(MINUTE);
  expect([spotify.plays.length, failure()]).toEqual([1, undefined]);
});

test('a lost connection is waited out in the same browser, and the item resumes in place', async () => {
  const { clock, spotify, connect, say, fallSilent, failure, browsers } = await sounding();
  spotify.state = 'offline';
  fallSilent('gone');
  connect(null);
  say({ type: 'trouble', cause: 'playbackFailed' });
  await clock.advance(40 * SECOND);
  expect([spotify.asked, spotify.plays.length]).toEqual([1, 1]);
  spotify.state = playingOn('device 1');
  connect('renewed');
  await clock.advance(SECOND);
  expect([spotify.plays.at(-1), browsers(), failure()]).toEqual(['renewed at 20000', 1, undefined]);
});

test('a connection that never comes back is reported as such', async () => {
  const { clock, connect, fallSilent, failure } = await sounding();
  fallSilent('gone');
  connect(null);
  await clock.advance(MINUTE);
  expect(failure()?.message).toBe(messageOf('readyTimedOut'));
});

test.each([0, SECOND])(
  '"elsewhere" is said once Spotify shows it, %i ms on, and the phone keeps the stream',
  async (ms) => {
    const { clock, spotify, fallSilent, failure } = await sounding();
    spotify.state = playingOn(ms > 0 ? 'device 1' : 'phone');
    fallSilent('gone');
    await clock.advance(ms);
    spotify.state = playingOn('phone');
    await clock.advance(5 * SECOND);
    expect([failure()?.code, spotify.plays.length]).toEqual(['SPOTIFY_IN_USE', 1]);
  },
);

test('an item that comes back by itself is left alone', async () => {
  const { spotify, fallSilent, sound, failure } = await sounding();
  fallSilent('gone');
  await sound(10 * SECOND);
  expect([spotify.plays.length, failure()]).toEqual([1, undefined]);
});

test.each(['before', 'after'])(
  'a pause %s the connection is lost holds until it is resumed',
  async (when) => {
    const { clock, spotify, connect, fallSilent, spotifyPlayback } = await sounding();
    if (when === 'before') await spotifyPlayback().pause();
    fallSilent('gone');
    connect(null);
    if (when === 'after') await spotifyPlayback().pause();
    connect('renewed');
    await clock.advance(2 * MINUTE);
    expect(spotify.plays).toHaveLength(1);
    await spotifyPlayback().resume();
    expect(spotify.plays.at(-1)).toBe('renewed at 20000');
  },
);

test('a resume of which nothing comes is followed by a play', async () => {
  const { clock, spotify, say, spotifyPlayback } = await sounding();
  await spotifyPlayback().pause();
  say({ type: 'progress', permit: 1, audible: false, positionMs: 20 * SECOND });
  await spotifyPlayback().resume();
  await clock.advance(5 * SECOND);
  expect(spotify.plays.at(-1)).toBe('device 1 at 20000');
});

test('two items cut short in a row stop the music, and only 15 s of sound clears the count', async () => {
  const { start, sound, say, failure } = scriptedPage();
  const causes = [];
  for (const ms of [5 * SECOND, GOOD_PLAY_MS, GOOD_PLAY_MS - 1, 5 * SECOND]) {
    await start();
    await sound(ms);
    say({ type: 'trouble', cause: 'playbackFailed' });
    causes.push(failure()?.message);
  }
  expect(causes).toEqual(
    (['cutShort', 'playbackFailed', 'cutShort', 'licenceRefused'] as const).map(messageOf),
  );
});

test('an item that stalls after 5 s with no error is given up, and a later stall is waited out', async () => {
  const [early, late] = [scriptedPage(), await sounding()];
  await early.start();
  await early.sound(5 * SECOND);
  for (const { clock, fallSilent } of [early, late]) {
    fallSilent('loading');
    await clock.advance(MINUTE);
  }
  expect([early.failure()?.message, late.failure()]).toEqual([messageOf('licenceRefused'), undefined]);
});

test('a stranger is vetted if it names the item as its original, whatever its title', async () => {
  const { clock, start, say, orders, vetted } = scriptedPage();
  await start();
  say({ type: 'stranger', permit: 1, uri: 'leftover', title: 'Autre', linked: false });
  say({ type: 'stranger', permit: 1, uri: 'twin', title: 'Number one', linked: true });
  await clock.advance(0);
  expect([vetted, orders.at(-1)]).toEqual([['twin'], { type: 'allow', uri: 'twin' }]);
});
