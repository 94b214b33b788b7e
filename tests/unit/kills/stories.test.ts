import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { SECOND } from '#shared/calendar.ts';
import { FAULTS, feed } from '#tests/podcasts/standIn.ts';
import { signInParent } from '#tests/support/people.ts';
import { scratchFolder, startApp, type TestApp } from '#tests/support/services.ts';
import { sound } from '../podcasts/audioHousehold.ts';
import { household, LUCIOLES } from '../podcasts/household.ts';
import { secondOf, tonesOf } from '../recorder/voice.ts';
import { killWhile, rounds, timeout } from './kill.ts';

const SHOWS = 50;

function copyOf({ dataDir }: TestApp) {
  const copy = scratchFolder();
  cpSync(dataDir, copy, { recursive: true });
  return copy;
}

test('killed while subscribing and downloading, an episode is whole or absent', timeout, async () => {
  const { app: before, publisher, lea } = await household();
  await before.close();
  const mp3 = await sound();
  for (let show = 0; show < SHOWS; show++) {
    const episodes = LUCIOLES.episodes.map((title) => ({ title, audio: '/son.mp3', seconds: 50 }));
    publisher.serve(`/${show}`, feed({ title: `Contes ${show}`, episodes }));
  }

  for (const round of rounds) {
    publisher.serve('/son.mp3', async (response) => {
      response.writeHead(200, { 'content-length': mp3.length });
      for (let at = 0; at < mp3.length; at += 30_000)
        response.write(await setTimeout(10, mp3.subarray(at, at + 30_000)));
      response.end();
    });
    const dataDir = copyOf(before);
    const confirmed = await killWhile('downloading', dataDir, {
      round,
      withinMs: 1500,
      given: publisher.url,
    });

    publisher.serve('/son.mp3', FAULTS.status(404));
    const app = await startApp({ dataDir, environment: { podcastsUrl: publisher.url } });
    await signInParent(app.call);
    const found: string[] = [];
    for (const { show, childIds } of await app.call('podcasts.list')) {
      expect(childIds.filter((childId) => childId !== lea.childId)).toEqual([]);
      if (childIds.length > 0) found.push(show.uri);
      // One that was cut before any child had it may lack its list, which the app then reads again by itself.
      else await app.call('podcasts.refresh', { uri: show.uri });
      const { entries } = await app.call('music.open', { uri: show.uri });
      expect(entries.map(({ title }) => title)).toEqual(LUCIOLES.episodes);
      for (const { uri } of entries) {
        const signal = new AbortController().signal;
        const audio = await app.services.catalogue.openAudio(uri, { signal }).catch(() => null);
        if (!audio) continue;
        expect(readFileSync(audio.path).equals(mp3)).toBe(true);
        audio.release();
        found.push(uri);
      }
    }
    expect(found).toEqual(expect.arrayContaining(confirmed));
    await app.close();
  }
});

test('killed while recording, every confirmed second plays, and no child has it', timeout, async () => {
  const { app: before, lea } = await household('strict');
  await before.close();
  const given = join(scratchFolder(), 'second.json');
  writeFileSync(given, JSON.stringify((await secondOf(500)).map((packet) => [...packet])));

  for (const round of rounds) {
    const dataDir = copyOf(before);
    const confirmed = await killWhile('recording', dataDir, { round, withinMs: 400, given });
    const app = await startApp({ dataDir });
    await signInParent(app.call);
    const stories = await app.call('recorder.stories');
    for (const [storyId, seconds] of Map.groupBy(confirmed, (line) => line)) {
      const { durationMs } = stories.find(({ id }) => id === storyId)!;
      expect([seconds.length, seconds.length + 1]).toContain(durationMs / SECOND);
      if (storyId !== confirmed.at(-1)) continue;
      const heard = await tonesOf(app, `recorded:episode:${storyId}`);
      expect(heard).toEqual(Array.from({ length: durationMs / SECOND }, () => 500));
    }
    const approved = await app.call('rules.approvals', { childId: lea.childId });
    expect(approved.filter(({ uri }) => uri.startsWith('recorded:'))).toEqual([]);
    await app.close();
  }
});
