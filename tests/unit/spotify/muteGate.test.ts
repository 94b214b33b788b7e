import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import type { PageReport } from '#electron/spotify/page/messages.ts';
import { createMuteGate, END_MARGIN_MS } from '#electron/spotify/page/muteGate.js';
import { LEASE } from '#shared/player.ts';

const LENGTH_MS = 60_000;

function permitted() {
  let now = 0;
  const sdk = { volume: 0, asked: [] as string[] };
  const reports: PageReport[] = [];
  const controls = {
    setVolume: (volume: number) => (sdk.volume = volume),
    pause: () => sdk.asked.push('pause'),
    resume: () => sdk.asked.push('resume'),
    seek: (positionMs: number) => sdk.asked.push(`seek ${positionMs}`),
  };
  const gate = createMuteGate(
    controls,
    (report) => reports.push(report),
    () => now,
  );
  gate.obey({ type: 'permit', permit: 1, uri: 'ours', volume: 0.5, leaseMs: LEASE.lastsMs });
  return {
    gate,
    sdk,
    told: () =>
      reports.filter(({ type }) => type !== 'progress' && type !== 'silent').map(({ type }) => type),
    silence: () => reports.findLast((report) => report.type === 'silent')?.why,
    reports,
    audible: () => reports.findLast((report) => report.type === 'progress')?.audible ?? false,
    shows: (uri: string, changes = {}) =>
      gate.observe({
        uri,
        title: uri,
        playing: true,
        buffering: false,
        positionMs: 0,
        durationMs: LENGTH_MS,
        ...changes,
      }),
    wait: (ms: number) => {
      now += ms;
      gate.check();
    },
  };
}

test('opens for the permitted id alone, and for a twin once main allows it', () => {
  const { gate, sdk, shows, told } = permitted();
  shows('twin');
  shows('twin');
  expect([sdk.volume, told()]).toEqual([0, ['stranger']]);
  gate.obey({ type: 'allow', uri: 'twin' });
  expect(sdk.volume).toBe(0.5);
});

test('closes and pauses just before the end', () => {
  const { sdk, shows, wait, told } = permitted();
  shows('ours', { positionMs: LENGTH_MS - 1000 });
  wait(999 - END_MARGIN_MS);
  expect(sdk.volume).toBe(0.5);
  wait(1);
  expect([sdk.volume, sdk.asked, told()]).toEqual([0, ['pause'], ['ended']]);
});

test('an item left at its end by the last permit does not end the next', () => {
  const { sdk, shows, told } = permitted();
  shows('ours', { positionMs: LENGTH_MS - 100, playing: false });
  shows('ours');
  expect([sdk.volume, told()]).toEqual([0.5, []]);
});

test('late news of earlier clicks is muted, and taken for a push only if it lasts', () => {
  const [caughtUp, stuck] = [permitted(), permitted()];
  for (const { gate, sdk, shows, told } of [caughtUp, stuck]) {
    for (const [index, uri] of ['between', 'ours'].entries())
      gate.obey({ type: 'permit', permit: index + 2, uri, volume: 0.5, leaseMs: LEASE.lastsMs });
    shows('ours');
    shows('between');
    expect([sdk.volume, told()]).toEqual([0, []]);
  }
  caughtUp.shows('ours');
  expect([caughtUp.sdk.volume, caughtUp.told()]).toEqual([0.5, []]);
  stuck.wait(3000);
  expect([stuck.sdk.volume, stuck.told()]).toEqual([0, ['taken']]);
});

test('pauses a pushed track, but not a device that took the stream', () => {
  const [pushed, moved] = [permitted(), permitted()];
  for (const { shows } of [pushed, moved]) shows('ours');
  pushed.shows('other');
  moved.gate.observe(null);
  expect([pushed.sdk, pushed.told()]).toEqual([{ volume: 0, asked: ['pause'] }, ['taken']]);
  expect([moved.sdk, moved.told(), moved.silence()]).toEqual([{ volume: 0, asked: [] }, [], 'gone']);
});

test('a stream that leaves in the last seconds is no reason to start the next item', () => {
  const { gate, shows, told, silence } = permitted();
  shows('ours', { positionMs: LENGTH_MS - 1000 });
  gate.observe(null);
  expect([told(), silence()]).toEqual([[], 'gone']);
});

test('"playing" opens the volume, but counts as heard only while the position moves', () => {
  const { sdk, shows, wait, audible, silence } = permitted();
  for (let ms = 0; ms < 1200; ms += 100) {
    shows('ours', { buffering: ms === 0 });
    wait(100);
  }
  expect([sdk.volume, audible(), silence()]).toEqual([0.5, false, 'loading']);
  shows('ours', { positionMs: 100 });
  shows('ours', { positionMs: 100 });
  expect(audible()).toBe(true);
  wait(1000);
  shows('ours', { positionMs: 100 });
  expect(audible()).toBe(false);
});

test.each(['ad', 'ours'])('an advert named %s runs on muted, and the item is heard after it', (uri) => {
  const { sdk, shows, told, silence, reports } = permitted();
  shows('ours', { positionMs: 9000 });
  shows('ours', { positionMs: 9100 });
  shows(uri, { advert: true, durationMs: 400 });
  expect([sdk, told(), silence()]).toEqual([{ volume: 0, asked: [] }, [], 'advert']);
  expect(reports).toContainEqual({ type: 'progress', permit: 1, audible: false, positionMs: 9100 });
  shows('ours', { positionMs: 9100 });
  expect(sdk.volume).toBe(0.5);
});

test('a lost connection mutes and pauses what is buffered, and keeps the place', () => {
  const { gate, sdk, shows, told, reports } = permitted();
  shows('ours', { positionMs: 9000 });
  shows('ours', { positionMs: 9100 });
  gate.halt();
  expect([sdk, told()]).toEqual([{ volume: 0, asked: ['pause'] }, []]);
  expect(reports.slice(-2)).toMatchObject([{ audible: false, positionMs: 9100 }, { why: 'gone' }]);
});

test('a track that names ours as its original stays muted, and main is told so', () => {
  const { sdk, shows, reports } = permitted();
  shows('twin', { linkedFrom: 'ours' });
  shows('other', { linkedFrom: 'else' });
  expect(sdk.volume).toBe(0);
  expect(reports).toMatchObject([
    { uri: 'twin', linked: true },
    { uri: 'other', linked: false },
  ]);
});

test('a leftover queue gets no volume, in place of our item or at its end', () => {
  const instead = permitted();
  instead.shows('leftover');
  instead.gate.obey({ type: 'volume', volume: 1 });
  instead.wait(1000);
  expect([instead.sdk.volume, instead.audible(), instead.told()]).toEqual([0, false, ['stranger']]);

  const { gate, sdk, shows, wait, told } = permitted();
  shows('ours', { positionMs: LENGTH_MS - 1000 });
  expect(sdk.volume).toBe(0.5);
  wait(1000 - END_MARGIN_MS);
  expect(sdk.volume).toBe(0);
  shows('leftover');
  expect([sdk.volume, told()]).toEqual([0, ['ended']]);
  gate.obey({ type: 'permit', permit: 2, uri: 'next', volume: 0.5, leaseMs: LEASE.lastsMs });
  shows('leftover');
  expect(sdk.volume).toBe(0);
  shows('next');
  expect(sdk.volume).toBe(0.5);
});

test('goes silent without a lease, and resumes with one', () => {
  const { gate, sdk, shows, wait, audible } = permitted();
  shows('ours');
  wait(LEASE.lastsMs);
  expect([sdk.volume, audible()]).toEqual([0, false]);
  gate.obey({ type: 'lease', leaseMs: LEASE.lastsMs });
  shows('ours', { positionMs: 100 });
  expect([sdk, audible()]).toEqual([{ volume: 0.5, asked: ['pause', 'resume'] }, true]);
});

test('puts the ceiling back, counts no buffering, and holds a seek until the item is there', () => {
  const { gate, sdk, shows, audible } = permitted();
  gate.obey({ type: 'seek', positionMs: 5000 });
  expect(sdk.asked).toEqual([]);
  shows('ours', { buffering: true });
  expect([sdk.asked, audible()]).toEqual([['seek 5000'], false]);
  gate.observeVolume((sdk.volume = 1));
  expect(sdk.volume).toBe(0.5);
});

test('whatever happens in whatever order, only the permitted item sounds, and only under a lease', async () => {
  const step = fc.constantFrom(
    'ours',
    'other',
    'advert',
    'gone',
    'pause',
    'resume',
    'stop',
    'lease',
    'second',
  );
  await fc.assert(
    fc.property(fc.array(step, { maxLength: 40, size: 'max' }), (steps) => {
      const { gate, sdk, shows, wait } = permitted();
      const truth = { shown: 'gone', paused: false, stopped: false, sinceLeaseMs: 0 };
      for (const each of steps) {
        if (each === 'ours' || each === 'other') shows(each);
        else if (each === 'advert') shows('ours', { advert: true });
        else if (each === 'gone') gate.observe(null);
        else if (each === 'second') wait(1000);
        else gate.obey(each === 'lease' ? { type: each, leaseMs: LEASE.lastsMs } : { type: each });

        if (['ours', 'other', 'advert', 'gone'].includes(each)) truth.shown = each;
        if (each === 'pause' || each === 'resume') truth.paused = each === 'pause';
        truth.stopped ||= each === 'stop';
        truth.sinceLeaseMs = each === 'lease' ? 0 : truth.sinceLeaseMs + (each === 'second' ? 1000 : 0);
        const maySound =
          truth.shown === 'ours' && !truth.paused && !truth.stopped && truth.sinceLeaseMs < LEASE.lastsMs;
        expect(sdk.volume).toBeLessThanOrEqual(maySound ? 0.5 : 0);
      }
    }),
  );
});
