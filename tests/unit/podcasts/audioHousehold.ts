import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { createEpisodeAudio, SETTLE_MS } from '#electron/podcasts/audio/index.ts';
import { AppError } from '#shared/errors.ts';
import { writeAudioFile } from '#tests/support/audioFiles.ts';
import { startFamily } from '#tests/support/family.ts';
import { collection, fakeSource, track } from '#tests/support/fakeSource.ts';
import { scratchFolder } from '#tests/support/services.ts';

export const SECONDS = 50;
export const SOON = { timeout: 20_000, interval: 10 };

/** 300 kB. */
export async function sound(extension = 'mp3', hertz = 440) {
  return readFileSync(
    await writeAudioFile(join(scratchFolder(), `a.${extension}`), { hertz, seconds: SECONDS }),
  );
}

/** The audio of a six-episode show that Léa has, on a server whose answers the test may replace. */
export async function withShow() {
  const family = await startFamily([]);
  const { app, lea, asParent } = family;
  const mp3 = await sound();
  const world = { online: true, freeBytes: Infinity };
  const requested: string[] = [];
  const answers: Record<string, (response: ServerResponse) => unknown> = {};
  const server = createServer((request, response) => {
    const name = request.url!.slice(1);
    requested.push(name);
    if (answers[name]) answers[name](response);
    else response.setHeader('Content-Type', 'application/octet-stream').end(mp3);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');

  const uri = (name: number | string) => `podcast:episode:${name}`;
  const items = [1, 2, 3, 4, 5, 6].map((n) =>
    track(`Épisode ${n}`, { kind: 'episode', uri: uri(n), durationMs: SECONDS * 1000 }),
  );
  const show = { ...collection('show', 'Contes', items)[0], uri: 'podcast:show:contes' };
  const listed = items.map((item) => ({ ...item, within: [show.uri] }));
  const files = listed.map((item, index) => ({
    ...item,
    showUri: show.uri,
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/${index + 1}`,
  }));

  function create() {
    const audio = createEpisodeAudio({
      ...app.services,
      freeBytes: async () => world.freeBytes,
      async request({ url }, signal) {
        if (!world.online) throw new AppError('NETWORK', 'Hors ligne');
        const response = await fetch(url, { signal });
        if (!response.ok) throw new AppError('PLAYBACK_FAILED', `Refus ${response.status}`);
        return response;
      },
      episodes: {
        find: async (wanted) => files.find((file) => file.uri === wanted) ?? null,
        ofChildren: async () => [{ childId: lea.childId, episodes: files }],
      },
    });
    app.services.catalogue.register({
      ...fakeSource([show, ...listed]),
      scheme: 'podcast',
      openAudio: audio.openAudio,
    });
    onTestFinished(audio.close);
    return audio;
  }
  onTestFinished(() => server.close().closeAllConnections());

  const folder = join(app.services.paths.rebuildable, 'podcast-audio');
  const audio = create();
  await asParent(() => app.call('rules.approve', { childId: lea.childId, uris: [show.uri] }));
  return {
    ...family,
    audio,
    create,
    world,
    mp3,
    answers,
    requested,
    uri,
    showUri: show.uri,
    folder,
    onDisk: () => (existsSync(folder) ? readdirSync(folder) : []),
    kept: () => [1, 2, 3, 4, 5, 6].filter((n) => audio.has(uri(n))),
    open: async (n: number, signal = new AbortController().signal) =>
      (await audio.openAudio(uri(n), { signal }))!,
    /** Lets the background work start, then waits in real time for what it does. */
    after: async (ms: number, read: () => unknown, wanted: unknown) => {
      await app.clock.advance(ms + SETTLE_MS);
      await expect.poll(read, SOON).toEqual(wanted);
    },
  };
}
