import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import type { Entry } from '#shared/music.ts';
import { ffmpeg } from '#tests/support/ffmpeg.ts';
import { signInChild } from '#tests/support/people.ts';
import { scratchFolder } from '#tests/support/services.ts';
import { householdWith, titles } from '#tests/unit/library/household.ts';

const SAMPLES = process.env.RITOURNELLE_SAMPLE_FOLDERS!;

/** What ffmpeg makes of a file, as raw bytes. */
export async function decoded(...args: string[]): Promise<Buffer> {
  const raw = join(scratchFolder(), 'raw');
  await ffmpeg([...args, raw]);
  return readFileSync(raw);
}

async function familyWith(name: string) {
  const home = await householdWith();
  const { app } = home;
  const isMusic = name.startsWith('m');
  app.desktop.pickFolder = async () => join(SAMPLES, name);
  const folder = (await app.call('library.addFolder', {
    kind: isMusic ? 'music' : 'stories',
    audience: 'children',
  }))!;
  await home.scanned();
  await home.setLevel('basic');
  const albums = await home.shelf(isMusic ? 'album' : 'show');
  const opened = await Promise.all(albums.map(({ uri }) => home.open(uri)));

  return {
    ...home,
    folder,
    albums,
    opened,
    items: await home.open(folder.uri),
    /** Each album's name, then its items' titles. */
    contents: albums.map(({ title }, at) => [title, ...titles(opened[at]!)]),
    badFiles: () => app.call('library.badFiles'),
    asChild: () => signInChild(app.call, home.lea),
    block: (kind: 'artist' | 'show' | 'track', { title, uri }: { title: string; uri?: string }) =>
      app.call('rules.block', { childId: null, kind, name: title, uri: uri ?? null }),
    audioOf: async ({ uri }: Entry) =>
      (await app.services.catalogue.openAudio(uri, { signal: new AbortController().signal }))!,
    /** Plays until the speaker sounds, and then for that long. */
    listen: async (ms: number, request?: { uri?: string; from?: string }) => {
      if (request) await app.call('player.play', request);
      await expect.poll(app.speaker.sounding, { timeout: 60_000 }).not.toBeNull();
      await app.clock.advance(ms);
    },
    colourOf: async ({ cover }: Entry) => {
      const picture = join(scratchFolder(), 'cover.jpg');
      writeFileSync(picture, (await app.services.catalogue.cover('local', cover!.split('/').at(-1)!))!.bytes);
      const pixel = await decoded('-i', picture, '-s', '1x1', '-pix_fmt', 'rgb24', '-f', 'rawvideo');
      return ['red', 'green', 'blue'][pixel.indexOf(Math.max(...pixel))];
    },
  };
}

export type Family = Awaited<ReturnType<typeof familyWith>>;

/** One test for each sample folder whose name starts so, alone in a new household. One with no check fails. */
export function checkFolders(letter: 'm' | 's', checks: Record<string, (family: Family) => unknown>) {
  const names = readdirSync(SAMPLES)
    .filter((name) => name.startsWith(letter))
    .sort();
  test('every folder has its check', () =>
    expect(names.map((name) => name.slice(0, 3))).toEqual(Object.keys(checks)));
  test.each(names)('%s', async (name) => {
    await checks[name.slice(0, 3)]!(await familyWith(name));
  });
}
