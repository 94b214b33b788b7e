import { execFileSync } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { chromium, expect, type Page } from '@playwright/test';
import { feed, file, startPublisher } from '#tests/podcasts/standIn.ts';
import { writeAudioFile } from '#tests/support/audioFiles.ts';
import { type Call, type Child, signInChild } from '#tests/support/people.ts';
import { sine, writeSound } from '#tests/support/stories.ts';
import { isRoot } from '../../../scripts/setup/programs.js';
import { call as callThrough } from './calls.ts';
import { openTab, openTile, play, region } from './kiosk.ts';
import type { Speaker } from './speaker.ts';

const NOBODY = { uid: 65_534, gid: 65_534 };

/** Gives `home` to a user who is not root, and answers the options that start a process as them. */
export function asOrdinaryUser(home: string): Partial<typeof NOBODY> {
  if (!isRoot) return {};
  execFileSync('chown', ['-R', `${NOBODY.uid}:${NOBODY.gid}`, home]);
  return NOBODY;
}

export async function windowAt(endpoint: string): Promise<Page> {
  const [context] = (await chromium.connectOverCDP(endpoint)).contexts();
  const page = context!.pages()[0] ?? (await context!.waitForEvent('page'));
  await expect(page.getByRole('heading', { level: 1 })).toBeVisible({ timeout: 60_000 });
  return page;
}

/** The signed-in parent adds a WMA file, which needs a decoder, and a podcast. The child then hears each. */
export async function hearFileAndPodcast(page: Page, child: Child, speaker: Speaker, scratch: string) {
  const call: Call = (name, input) => callThrough(page, name, input);
  const publisher = await startPublisher();
  try {
    await writeSound(join(scratch, 'Musique/Vieux CD/Le manège.wma'), sine(2500, 20, 44_100));
    const paths = [join(scratch, 'Musique')];
    await call('library.addDropped', { paths, kind: 'music', audience: 'children' });
    const sound = await readFile(await writeAudioFile(join(scratch, 'a.mp3'), { hertz: 2900, seconds: 20 }));
    const episodes = [{ title: 'Le phare', seconds: 20, audio: publisher.serve('/son', file(sound)) }];
    const url = publisher.serve('/flux', feed({ title: 'Contes du large', episodes }));
    await call('podcasts.subscribe', { url, childIds: [child.childId] });

    await signInChild(call, child);
    await openTile(region(page, 'Albums'), 'Vieux CD');
    expect(speaker.heardMs()).toBe(0);
    await play(page, 'Le manège').click();
    await speaker.waitForSound(2500);
    await openTab(page, 'Histoires');
    await openTile(region(page, 'Histoires & Podcasts'), 'Contes du large');
    await play(page, 'Le phare').click();
    await speaker.waitForSound(2900);
  } finally {
    await publisher.close();
  }
}
