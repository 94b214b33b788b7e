import { setTimeout as sleep } from 'node:timers/promises';
import type { Speaker } from '#tests/e2e/support/speaker.ts';
import { signInChild, unlockToParentSpace } from '#tests/support/people.ts';
import { type Figure, HOLD } from '../figure.ts';
import { madeUpName } from '../largeLibrary.ts';
import { median, timed } from '../measure.ts';
import type { LargeFamily } from './largeFamily.ts';
import { atRest, memoryOf, processorOf } from './processes.ts';
import type { AppWindow } from './window.ts';

export interface Protocol {
  speaker: Speaker;
  clicks: number;
  /** How long it plays before memory is read, and rests while the processor is. */
  dwellMs: number;
}

/** What is measured alike in the app and in the bare window. */
export interface Visit {
  openedMiB: number;
  playingMiB: number;
  clickMs: number;
  idlePercent: number;
  holdAfterLaunchMs: number;
}

interface Script {
  /** Brings the play button on screen. */
  enter: () => Promise<unknown>;
  playButton: string;
  stop: () => Promise<unknown>;
}

export async function visit(
  window: AppWindow,
  script: Script,
  { speaker, clicks, dwellMs }: Protocol,
): Promise<Visit> {
  const { pid } = window;
  // Asking the main thread keeps it busy, so the work after launch is given a fixed time before rest is awaited.
  const holdAfterLaunchMs = await window.longestHold(() => sleep(dwellMs));
  await atRest(pid);
  const openedMiB = memoryOf(pid);

  await script.enter();
  await window.find(script.playButton);
  await atRest(pid);
  const delays: number[] = [];
  for (let click = 0; click < clicks; click++) {
    await script.stop();
    await speaker.waitForSilence();
    const button = await window.find(script.playButton);
    delays.push(await timed(() => Promise.all([speaker.waitForOnset(), window.click(button)])));
  }
  await sleep(dwellMs);
  await speaker.waitForSound(440);
  const playingMiB = memoryOf(pid);

  await script.stop();
  await atRest(pid);
  const idlePercent = await processorOf(pid, dwellMs);
  return { openedMiB, playingMiB, clickMs: median(delays), idlePercent, holdAfterLaunchMs };
}

/** The heaviest things that a child and then a parent can ask of main. */
export async function holdsInUse(window: AppWindow, { child, hit }: LargeFamily): Promise<Figure[]> {
  const { call, longestHold } = window;
  const holds: Figure[] = [];
  async function measure(during: string, when: keyof typeof HOLD, work: () => Promise<void>): Promise<void> {
    holds.push({ name: `Longest hold of main: ${during}`, value: await longestHold(work), ...HOLD[when] });
  }
  await measure("a child's sign-in and home", 'elsewhere', async () => {
    await signInChild(call, child);
    await window.find(`Lire ${hit.title}`);
    await sleep(2000);
  });
  await measure('searching and playing', 'listening', async () => {
    for (const text of ['la', 'de', madeUpName('title 3', 2), madeUpName('artist 1', 3)]) {
      const { entries } = await call('music.search', { text });
      await call('player.play', { list: entries.map(({ uri }) => uri) });
    }
  });
  await measure('the dashboard and a year of analytics', 'elsewhere', async () => {
    await unlockToParentSpace(call);
    await window.find('Analytics');
    await call('history.analytics', { unit: 'year' });
  });
  await measure('a rescan', 'listening', async () => {
    await call('library.rescan', undefined);
    do await sleep(200);
    while ((await call('library.overview', undefined)).scan);
  });
  return holds;
}
