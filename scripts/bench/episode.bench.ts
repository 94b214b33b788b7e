import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { App } from '#tests/e2e/support/app.ts';
import { Speaker } from '#tests/e2e/support/speaker.ts';
import { feed, file, type Reply, startPublisher } from '#tests/podcasts/standIn.ts';
import { ffmpeg } from '#tests/support/ffmpeg.ts';
import { addChild, signInChild, signUpParent } from '#tests/support/people.ts';
import { openTestDesktop } from '../desktop/index.ts';
import { build } from '../tools.ts';
import type { Bench } from './figure.ts';
import { median, timed } from './measure.ts';

/** 2 Mbit/s. */
const BYTES_PER_MS = 250;
const TICK_MS = 20;

function slowly(bytes: Buffer): Reply {
  return (response) => {
    const startedAt = performance.now();
    let sent = 0;
    response.writeHead(200, { 'content-length': bytes.length });
    const timer = setInterval(() => {
      const due = Math.floor((performance.now() - startedAt) * BYTES_PER_MS);
      response.write(bytes.subarray(sent, (sent = due)));
      if (sent < bytes.length) return;
      clearInterval(timer);
      response.end();
    }, TICK_MS);
    response.on('close', () => clearInterval(timer));
  };
}

/** From asking for a ten-minute MP3 episode to its sound at the speaker. */
const bench: Bench = async ({ quick, scratch }) => {
  const runs = quick ? 3 : 9;
  const path = join(scratch, 'episode.mp3');
  const encoding = ffmpeg([
    '-f',
    'lavfi',
    '-i',
    'sine=duration=600,volume=3',
    '-b:a',
    '128k',
    '-compression_level',
    '9',
    path,
  ]);
  await Promise.all([encoding, build(), openTestDesktop()]);
  const mp3 = await readFile(path);
  const publisher = await startPublisher();
  const episodes = Array.from({ length: runs + 1 }, (_, index) => ({
    title: `Conte ${index + 1}`,
    audio: publisher.serve(`/son/${index}`, index === 0 ? file(mp3) : slowly(mp3)),
  }));
  const app = new App(join(scratch, 'data'));
  const speaker = await Speaker.listen();
  try {
    await app.launch({ RITOURNELLE_PODCASTS_URL: publisher.url });
    await signUpParent(app.call);
    const child = await addChild(app.call);
    // Room for one episode, so that no other gets a head start.
    await app.call('podcastAudio.setCap', { megabytes: 10 });
    const url = publisher.serve('/flux.xml', feed({ title: 'Contes', episodes }));
    const show = await app.call('podcasts.subscribe', { url, childIds: [child.childId] });
    await signInChild(app.call, child);
    const [first, ...others] = (await app.call('music.open', show)).entries;

    async function delayOf(uri: string): Promise<number> {
      await app.call('player.stop');
      await speaker.waitForSilence();
      return timed(() => Promise.all([speaker.waitForOnset(), app.call('player.play', { uri })]));
    }
    await delayOf(first!.uri);
    const arriving: number[] = [];
    const onDisk: number[] = [];
    for (const { uri } of others) {
      onDisk.push(await delayOf(first!.uri));
      arriving.push(await delayOf(uri));
    }
    return [
      {
        name: 'An episode’s first sound, on a 2 Mbit/s line',
        value: median(arriving),
        unit: 'ms',
        baseline: { name: 'from the disk', value: median(onDisk) },
        target: { atMost: 2000 },
      },
    ];
  } finally {
    speaker[Symbol.dispose]();
    await Promise.all([app.kill(), publisher.close()]);
  }
};

export default bench;
