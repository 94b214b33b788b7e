import { randomBytes } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { realPlayCounter } from '#electron/spotify/soundTest/listening.ts';
import { startReport, withoutSecrets } from '#electron/spotify/soundTest/report.ts';
import { SECOND } from '#shared/calendar.ts';
import { CLIENT_ID, TOKEN_MARK } from '#tests/spotify/authority.ts';
import type { ComputerOptions } from '#tests/spotify/browser/computer.ts';
import { refusal } from '#tests/spotify/exchange.ts';
import { FAULTS } from '#tests/spotify/faults.ts';
import { fakeClock } from '#tests/support/fakeClock.ts';
import { addChild, SIGN_UP, signInChild } from '#tests/support/people.ts';
import { homeWith } from './browserHome.ts';
import { household } from './household.ts';

const LINUX: ComputerOptions = { platform: 'linux', installed: { linuxChrome: {} } };
const TOO_SOON = /15\ssecondes/;

describe('asking', () => {
  async function onSpeaker() {
    const home = await household();
    const { call, standIn } = home;
    const { id, name } = standIn.stream.speaker;
    await call('spotify.chooseOutput', { device: { id, name, forChildren: false } });
    const state = async () => (await call('spotify.soundTest')).state;
    const start = async () => {
      await call('spotify.startSoundTest');
      await expect.poll(async () => (await call('player.state')).status).toBe('playing');
    };
    return { ...home, state, start };
  }

  test('comes after 15 s of play, and no answer is taken before', async () => {
    const { call, pass, state, start, standIn } = await onSpeaker();
    await expect(call('spotify.confirmSound')).rejects.toThrow(TOO_SOON);
    await start();
    await pass(14 * SECOND);
    expect(await state()).toBe('listening');
    await expect(call('spotify.confirmSound')).rejects.toThrow(TOO_SOON);
    await expect(call('spotify.denySound')).rejects.toThrow(TOO_SOON);
    await pass(6 * SECOND);
    expect(await state()).toBe('asking');
    // The question outlasts the excerpt.
    await pass(30 * SECOND);
    expect([await state(), standIn.stream.current()?.paused]).toEqual(['asking', true]);
    await call('spotify.confirmSound');
    expect(await call('spotify.status')).toMatchObject({ soundHeard: true });
    expect(await state()).toBe('idle');
  });

  test('any play of the parent’s proves as much, but a seek or another output does not', async () => {
    const { call, pass, catalogue } = await onSpeaker();
    await call('player.play', { uri: catalogue.track('Une souris verte').uri, excerpt: true });
    await pass(5 * SECOND);
    await call('player.seek', { positionMs: 16 * SECOND });
    await pass(3 * SECOND);
    await expect(call('spotify.confirmSound')).rejects.toThrow(TOO_SOON);
    await pass(12 * SECOND);
    await call('player.stop');
    await call('spotify.confirmSound');
    await call('spotify.chooseOutput', { device: null });
    await expect(call('spotify.confirmSound')).rejects.toThrow(TOO_SOON);
    expect(await call('spotify.status')).toMatchObject({ soundHeard: false });
  });

  test('a position that stalls, goes back or moves in silence is no real play', async () => {
    const clock = fakeClock();
    const count = realPlayCounter(clock);
    const heard = [];
    for (const second of [0, 1, 2, 1, 2, 2, 60, -61, -62, 63, 64]) {
      heard.push(count({ audible: second >= 0, positionMs: Math.abs(second) * SECOND }) / SECOND);
      await clock.advance(SECOND);
    }
    expect(heard).toEqual([0, 1, 2, 2, 2, 2, 3, 4, 4, 4, 5]);
  });

  test('"Non" on a Connect device says to check the device, without naming it in the report', async () => {
    const { call, pass, state, start, standIn } = await onSpeaker();
    await start();
    await pass(20 * SECOND);
    await call('spotify.denySound');
    await expect.poll(state).toBe('failed');
    expect(await call('spotify.soundTest')).toMatchObject({
      step: 'play',
      advice: expect.stringContaining('l’appareil est allumé'),
      report: expect.not.stringContaining(standIn.stream.speaker.name),
    });
    await expect(call('spotify.confirmSound')).rejects.toThrow(TOO_SOON);
  });

  test.for(['spotify.stopSoundTest', 'player.pause', 'player.stop'] as const)(
    '%s ends the test',
    async (name) => {
      const { call, state, start, standIn } = await onSpeaker();
      await start();
      await call(name);
      await expect.poll(state).toBe('idle');
      await expect.poll(() => standIn.stream.current()?.paused).toBe(true);
    },
  );

  test('a child who signs in meanwhile is not played the sample', async () => {
    const { app, call, standIn, pass } = await onSpeaker();
    const child = await addChild(call);
    await call('rules.setOverrides', { childId: child.childId, overrides: { filterLevel: 'basic' } });
    const slowSearch = Promise.withResolvers<void>();
    standIn.fail(slowSearch.promise, { on: /search/ });
    await call('spotify.startSoundTest');
    await expect.poll(() => standIn.received(/search/)).toHaveLength(1);
    await signInChild(call, child);
    slowSearch.resolve();
    await pass(2 * SECOND);
    expect(app.services.playback.status()).toBe('idle');
    expect(await call('player.state')).toMatchObject({ item: null });
  });
});

describe('a failure names its step', () => {
  type Home = Awaited<ReturnType<typeof homeWith>>;

  /** Also checks what holds for every failure: the copied report has no secret, and nothing is left changed. */
  async function failureOf(home: Home, meanwhile?: () => Promise<unknown>) {
    await home.call('spotify.startSoundTest');
    await meanwhile?.();
    const failure = await home.soundTestUntil('failed');
    await home.call('spotify.copySoundReport');
    expect(home.app.asked.at(-1)).toBe(`copy ${failure.report}`);
    for (const secret of [TOKEN_MARK, CLIENT_ID, SIGN_UP.email, 'Famille Exemple', 'Élodie', 'Martin'])
      expect(failure.report).not.toContain(secret);
    expect(await home.call('spotify.status')).toMatchObject({ soundHeard: false, windowed: false });
    await expect(home.call('spotify.confirmSound')).rejects.toThrow(TOO_SOON);
    await expect.poll(home.running).toEqual([]);
    return failure;
  }

  test('browser: there is none', async () => {
    const { step, message, report } = await failureOf(await homeWith({ ...LINUX, installed: {} }));
    expect([step, message]).toEqual(['browser', expect.stringContaining('doit être installé')]);
    expect(report).toContain('Browsers found: none');
  });

  test('browser: it exits at once, and its last words are kept', async () => {
    const home = await homeWith({ ...LINUX, installed: { linuxChrome: { crashes: true } } });
    const { step, report } = await failureOf(home);
    expect(step).toBe('browser');
    expect(report).toContain('Google Chrome ended (code 1) without answering on its pipe');
    expect(report).toContain('It wrote: Trace/breakpoint trap in');
  });

  test('browser: the only one is an Edge that relaunches itself', async () => {
    const home = await homeWith({ platform: 'win32', installed: { windowsEdge: {} }, elevated: true });
    const { step, advice } = await failureOf(home);
    expect([step, advice]).toEqual(['browser', expect.stringContaining('administrateur')]);
  });

  test('Widevine: it never comes', async () => {
    const timers = fakeClock();
    const home = await homeWith({ ...LINUX, installed: { linuxChromium: { widevine: 'absent' } }, timers });
    const { step, report } = await failureOf(home, () =>
      home.until(async () => {
        const now = await home.call('spotify.soundTest');
        if (now.state === 'preparing' && now.step === 'widevine') await timers.advance(10 * SECOND);
        return now.state === 'failed';
      }),
    );
    expect(step).toBe('widevine');
    expect(report).toMatch(/chromium, headless[^]*StandIn\/1\.0[^]*chromium, in a window/);
  });

  test('SDK: a filter blocks it', async () => {
    const home = await homeWith(LINUX);
    home.standIn.fail(refusal(403, 'Blocked'), { on: /spotify-player/ });
    const { step, advice, report } = await failureOf(home);
    expect([step, advice]).toEqual(['sdk', expect.stringContaining('scdn.co')]);
    expect(report).toMatch(/Console: Failed to load resource: 403 .*spotify-player\.js/);
    expect(report).toContain('"said":"HTTP 403"');
  });

  test('token: the Web API refuses the account, and no browser starts', async () => {
    const home = await homeWith(LINUX);
    home.standIn.fail(FAULTS.notRegistered);
    const { step, message, report } = await failureOf(home);
    expect([step, message]).toEqual(['token', expect.stringContaining('User Management')]);
    expect(report).toContain('GET /v1/me: 403 The user is not registered');
    expect(home.launched).toEqual([]);
  });

  test('token: a search that Spotify has locked is not put down to the browser that it started', async () => {
    const home = await homeWith(LINUX);
    home.app.services.spotify.start?.();
    home.standIn.fail(FAULTS.quota(3600), { on: /search/ });
    const { step, report } = await failureOf(home);
    expect(step).toBe('token');
    expect(report).toMatch(/Browsers found[^]*search: 429 .*QUOTA_EXCEEDED/);
  });

  test('token: the SDK refuses it, in its own words', async () => {
    const home = await homeWith(LINUX);
    home.standIn.fail(FAULTS.falseUnauthorized, { on: /sdk\/commands/ });
    const { step, report } = await failureOf(home);
    expect(step).toBe('token');
    expect(report).toContain('authentication_error: Refused');
  });

  test('device: Spotify never learns of it', async () => {
    const home = await homeWith(LINUX);
    home.standIn.fail(FAULTS.noDevice, { on: /player\/play/ });
    const { step, report } = await failureOf(home);
    expect(step).toBe('device');
    expect(report).toMatch(/PUT \/v1\/me\/player\/play: 404 .*NO_ACTIVE_DEVICE/);
  });

  test('play: a refused licence sounds for 5 s, headless and in a window, and is never asked about', async () => {
    const home = await homeWith(LINUX);
    home.standIn.stream.refuseLicences();
    const { step, message, report } = await failureOf(home);
    expect([step, message]).toEqual(['play', expect.stringContaining('après quelques secondes')]);
    expect(report.match(/ [1-6]\.\d s of real play/g)).toHaveLength(2);
    expect(home.launched.map(({ flags }) => flags.includes('--headless'))).toEqual([true, false]);
  });
});

describe('the report', () => {
  test.for([
    ['C:\\Users\\Jean Dupont\\AppData\\Local\\chrome.exe', 'C:\\Users\\[hidden]\\AppData\\Local\\chrome.exe'],
    ['{"path":"c:\\\\users\\\\zoé\\\\x"}', '{"path":"c:\\\\users\\\\[hidden]\\\\x"}'],
    ['/Users/zoe/Applications/Chromium.app', '/Users/[hidden]/Applications/Chromium.app'],
    ['Failed to create /home/z/.config/x', 'Failed to create /home/[hidden]/.config/x'],
    ['D:\\\\Famille\\\\Zoé\\\\x', '[hidden]\\\\x'],
    ["'wss://dealer.spotify.com/?access_token=abc' failed", "'wss://dealer.spotify.com/?[hidden]' failed"],
    ['proxy http://papa:motdepasse@box.lan:3128/', 'proxy http://[hidden]:3128/'],
    ['user zoé.d+x@exemple.fr, or zoe%40exemple.fr', 'user [hidden], or [hidden]'],
    [
      `client ${CLIENT_ID} Bearer abc spotify:user:zoe`,
      'client [hidden] Bearer [hidden] spotify:user:[hidden]',
    ],
    ['LÉA (maman) is not Léandre', '[hidden]) is not Léandre'],
  ])('hides what is private in %s', ([text, expected]) => {
    expect(withoutSecrets(text!, ['D:\\Famille\\Zoé', 'Léa (maman)', '', '/'])).toBe(expected);
  });

  test('keeps what a developer needs', () => {
    const text =
      'process_singleton_posix.cc net::ERR_CERT_AUTHORITY_INVALID requestMediaKeySystemAccess Chrome/156.0.8078.159 https://api.spotify.com/v1/widevine-license/v1/audio/license';
    expect(withoutSecrets(text, [])).toBe(text);
  });

  test('holds no page secret, even one that the end of a line would cut, and stays short in a flood', () => {
    const report = startReport(fakeClock());
    const secrets = Array.from({ length: 1000 }, () => randomBytes(24).toString('base64url'));
    report.add('first');
    secrets.forEach((secret, at) =>
      report.add(`${'. '.repeat(at % 200)}http://127.0.0.1:4000/${secret}/token`),
    );
    report.add('last');
    const text = report.write('failed', []);
    expect(secrets.filter((secret) => text.includes(secret.slice(0, 8)))).toEqual([]);
    expect(text).toMatch(/first[^]*…[^]*last$/);
    expect(text.split('\n').length).toBeLessThan(210);
  });
});
