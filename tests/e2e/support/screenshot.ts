import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Page } from '@playwright/test';

export type Size = `${number}x${number}`;
export const SMALLEST_TO_LARGEST: Size[] = ['1024x600', '1366x768', '3840x2160'];
export const ALL_SIZES: Size[] = ['1024x600', '1366x768', '1920x1080'];

/** Waits for fonts, and for every transition that has an end. */
export async function settle(page: Page): Promise<void> {
  await page.evaluate(async () => {
    await document.fonts.ready;
    // A component starts its transition a few frames after it mounts.
    for (let calmFrames = 0, frames = 0; calmFrames < 4 && frames < 120; frames++) {
      await new Promise(requestAnimationFrame);
      const moving = document
        .getAnimations()
        .some(
          (animation) =>
            animation.playState === 'running' && animation.effect?.getComputedTiming().endTime !== Infinity,
        );
      calmFrames = moving ? 0 : calmFrames + 1;
    }
  });
}

/** Lays the page out as on a screen of that size, fullscreen or not, while `during` runs. */
export async function atSize<T>(
  page: Page,
  size: Size,
  during: (capture: () => Promise<Buffer>) => Promise<T>,
): Promise<T> {
  const [width = 0, height = 0] = size.split('x').map(Number);
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Emulation.setDeviceMetricsOverride', {
    width,
    height,
    deviceScaleFactor: 1,
    mobile: false,
  });
  try {
    await settle(page);
    return await during(async () =>
      Buffer.from((await devTools.send('Page.captureScreenshot')).data, 'base64'),
    );
  } finally {
    await devTools.send('Emulation.clearDeviceMetricsOverride');
    await devTools.detach();
  }
}

/** Writes `name-1366x768.png`, at each size, in the folder that SCREENSHOTS names. Without it, does nothing. */
export async function screenshot(page: Page, name: string, sizes: Size | Size[] = '1366x768'): Promise<void> {
  const folder = process.env.SCREENSHOTS;
  if (!folder) return;
  await mkdir(folder, { recursive: true });
  for (const size of [sizes].flat()) {
    await writeFile(join(folder, `${name}-${size}.png`), await atSize(page, size, (capture) => capture()));
  }
}
