import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { type LoginHost, loginItemOn } from '#electron/shell/loginItem.ts';
import { openStartOptions } from '#electron/shell/startOptions.ts';
import { scratchFolder, startApp } from '#tests/support/services.ts';

const ON = { openAtLogin: true, alwaysStartLocked: true };
const OFF = { openAtLogin: false, alwaysStartLocked: true };

/** Each call of `start` is a start of the app, from that program. */
async function computer(platform: NodeJS.Platform) {
  const { services } = await startApp();
  const configFolder = scratchFolder();
  const system = { registered: null as string | null, refusal: null as string | null };
  const app = {
    setLoginItemSettings: ({ openAtLogin, path }) => void (system.registered = openAtLogin ? path! : null),
    getLoginItemSettings: (options) => ({
      openAtLogin: system.registered === options?.path && !system.refusal,
      status: system.refusal,
    }),
  } as LoginHost['app'];
  return {
    system,
    entry: join(configFolder, 'autostart', 'ritournelle.desktop'),
    start: (program: string) =>
      openStartOptions(services, loginItemOn({ platform, command: [program], configFolder, app })),
  };
}

describe('on Linux, opening at login', () => {
  test('writes and removes an autostart entry whose path stays text', async () => {
    const { start, entry } = await computer('linux');
    const options = start('/opt/Ma $musique 100%/ritournelle');
    await options.set(ON);
    expect(readFileSync(entry, 'utf8')).toContain(String.raw`Exec="/opt/Ma \\$musique 100%%/ritournelle"`);
    await options.set(OFF);
    expect(existsSync(entry)).toBe(false);
  });

  test('follows an AppImage that an update has renamed', async () => {
    const { start, entry } = await computer('linux');
    await start('/apps/ritournelle-0.1.0.AppImage').set(ON);
    start('/apps/ritournelle-0.2.0.AppImage');
    await expect.poll(() => readFileSync(entry, 'utf8')).toContain('Exec="/apps/ritournelle-0.2.0.AppImage"');
  });
});

test.each(['win32', 'darwin'] as const)('on %s, the system has the last word', async (platform) => {
  const { start, system } = await computer(platform);
  await start('Ritournelle').set(ON);
  expect(await start('Ritournelle').get()).toEqual(ON);

  system.registered = null;
  const options = start('Ritournelle');
  expect(await options.get()).toEqual(OFF);
  await options.set(ON);
  expect(system.registered).toBe('Ritournelle');
});

test.each([
  ['requires-approval', 'Réglages Système'],
  ['not-found', 'a refusé'],
])('a login item that macOS leaves as %s is not passed off as working', async (refusal, words) => {
  const { start, system } = await computer('darwin');
  system.refusal = refusal;
  const options = start('Ritournelle');
  await expect(options.set(ON)).rejects.toThrow(words);
  expect(await options.get()).toMatchObject({ openAtLogin: false });
});
