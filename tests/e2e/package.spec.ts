import { execFileSync } from 'node:child_process';
import { chmod, readdir, readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses';
import { FuseState } from '@electron/fuses/dist/constants.js';
import type { Page } from '@playwright/test';
import { pathsIn } from '#electron/platform/paths.ts';
import { createDiskCache } from '#electron/platform/diskCache.ts';
import { coverUrl } from '#shared/music.ts';
import { CLIENT_ID, TOKEN_MARK } from '#tests/spotify/authority.ts';
import { drawCover } from '#tests/spotify/covers.ts';
import { addChild, type Call, type Child, signUpParent } from '#tests/support/people.ts';
import { sine, writeSound } from '#tests/support/stories.ts';
import { startDebuggable } from '../../scripts/desktop/debuggable.ts';
import { archiveForLinux, packageApp } from '../../scripts/packaging.ts';
import { installedElectron } from '../../scripts/setup/electron.js';
import { call as callThrough } from './support/calls.ts';
import { expect, test } from './support/index.ts';
import { asOrdinaryUser, hearFileAndPodcast, windowAt } from './support/installed.ts';
import { openTab, play } from './support/kiosk.ts';

const SWITCHES = { RITOURNELLE_NOW: '2001-02-03T10:00:00Z', RITOURNELLE_SPOTIFY_URL: 'http://127.0.0.1:9' };
/** A key with no host means something only beside a stand-in, so it tells where Spotify is without calling it. */
const STAND_IN_COVER = '/covers/witness';

async function cacheStandInCover(dataDir: string): Promise<void> {
  const cache = createDiskCache(join(pathsIn(dataDir).rebuildable, 'spotify-covers'), 1e6, console);
  await cache.fetch(STAND_IN_COVER, async () => Buffer.from(drawCover('witness', '🎵')));
}

/** Makes a family, and tells which of the two switches the app obeys. */
async function startFamily(
  page: Page,
): Promise<{ child: Child; obeys: { now: boolean; spotifyUrl: boolean } }> {
  await expect(page.getByRole('heading', { level: 1 })).toBeVisible({ timeout: 60_000 });
  const call: Call = (name, input) => callThrough(page, name, input);
  await signUpParent(call, { birthDate: '1970-01-01' });
  const child = await addChild(call);
  const { children } = await call('rules.get', undefined);
  const spotifyUrl = await page.evaluate(
    (src) =>
      Object.assign(new Image(), { src })
        .decode()
        .then(
          () => true,
          () => false,
        ),
    coverUrl('spotify', STAND_IN_COVER),
  );
  return { child, obeys: { now: children[0]!.allowance.today.startsWith('2001'), spotifyUrl } };
}

test('the archive, unpacked elsewhere by an ordinary user, plays a file, a podcast and a tune @long', async ({
  app,
  scratch,
  speaker,
}) => {
  test.setTimeout(600_000);
  const output = join(scratch, 'release');
  await packageApp({ output });
  execFileSync('tar', ['-xzf', archiveForLinux(output, 'test'), '-C', scratch]);
  await chmod(scratch, 0o755);
  const executable = join(scratch, 'ritournelle', 'ritournelle');

  await test.step('its fuses are set, and it holds licences but no test code', async () => {
    expect(await getCurrentFuseWire(executable)).toMatchObject({
      [FuseV1Options.RunAsNode]: FuseState.DISABLE,
      [FuseV1Options.EnableNodeOptionsEnvironmentVariable]: FuseState.DISABLE,
      [FuseV1Options.EnableNodeCliInspectArguments]: FuseState.DISABLE,
      [FuseV1Options.GrantFileProtocolExtraPrivileges]: FuseState.DISABLE,
      [FuseV1Options.EnableEmbeddedAsarIntegrityValidation]: FuseState.ENABLE,
      [FuseV1Options.OnlyLoadAppFromAsar]: FuseState.ENABLE,
    });
    const resource = (name: string): Promise<string> =>
      readFile(join(scratch, 'ritournelle/resources', name), 'utf8');
    const code = await resource('app.asar');
    const found = ['picker.signIn', TOKEN_MARK, CLIENT_ID, 'ritournelle-demo'].filter((text) =>
      code.includes(text),
    );
    expect(found).toEqual(['picker.signIn']);
    expect(await resource('licenses/main.md')).toContain('kysely');
    expect(await resource('licenses/renderer.md')).toContain('react-dom');
    expect(await resource('licenses/main.md')).toContain('@audio/decode-wma');
    expect(await resource('licenses/lgpl-2.1.txt')).toContain('GNU LESSER GENERAL PUBLIC LICENSE');
  });

  await test.step('its LGPL decoders lie outside the archive, and its worker decodes with them', async () => {
    const resources = join(scratch, 'ritournelle/resources');
    expect(await readdir(join(resources, 'app.asar.unpacked/out/main'))).toEqual([
      expect.stringMatching(/^decode-mp3-/),
      expect.stringMatching(/^decode-wma-/),
    ]);
    const worker = join(resources, 'app.asar/out/main/library-decoding-copy.worker.cjs');
    const run = 'new worker_threads.Worker(process.argv[1]).postMessage(JSON.parse(process.argv[2]))';
    for (const name of ['a.wma', 'a.mp2']) {
      const path = await writeSound(join(scratch, name), sine(440, 1, 44100));
      const job = { path, access: 'decode', target: `${path}.wav` };
      // The packaged executable cannot act as Node; the one it was copied from can.
      execFileSync(installedElectron().executable, ['-e', run, worker, JSON.stringify(job)], {
        env: { ELECTRON_RUN_AS_NODE: '1' },
        timeout: 60_000,
      });
      expect((await stat(job.target)).size).toBeGreaterThan(80_000);
    }
  });

  await test.step('unpackaged, the same code obeys the switches of the tests', async () => {
    await cacheStandInCover(app.dataDir);
    expect((await startFamily(await app.launch(SWITCHES))).obeys).toEqual({ now: true, spotifyUrl: true });
    await app.quit();
  });

  const home = join(scratch, 'home');
  await cacheStandInCover(join(home, 'data'));
  const { PATH, DISPLAY, PULSE_SERVER } = process.env;
  const packaged = await startDebuggable(executable, ['--disable-gpu'], {
    cwd: home,
    env: { PATH, DISPLAY, PULSE_SERVER, HOME: home, RITOURNELLE_DATA_DIR: join(home, 'data'), ...SWITCHES },
    ...asOrdinaryUser(home),
  });
  try {
    const page = await windowAt(packaged.endpoint);
    const { child, obeys } = await startFamily(page);
    expect(obeys).toEqual({ now: false, spotifyUrl: false });

    await hearFileAndPodcast(page, child, speaker, scratch);
    await callThrough(page, 'player.pause');
    await speaker.waitForSilence();
    await openTab(page, 'Accueil');
    await play(page, 'Au clair de la lune').first().click();
    await speaker.waitForSound();
  } finally {
    await packaged.quit();
  }
  await speaker.waitForSilence();
});
