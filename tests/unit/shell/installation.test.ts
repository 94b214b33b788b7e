import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { parse } from 'yaml';
import { startAgainAfterExit } from '#electron/shell/relaunch.ts';
import {
  canReplaceItself,
  type Installation,
  warningBeforeInstall,
} from '#electron/shell/updates/installation.ts';
import { addressesFor } from '../../../scripts/packaging.ts';

const BINARY = 'Ritournelle.app/Contents/MacOS/Ritournelle';
const SIGNED = 'Identifier=org.ritournelle.app\nTeamIdentifier=A1B2C3D4E5\nRuntime Version=15.0.0\n';
const mac = (folder: string, said: string): Partial<Installation> => ({
  platform: 'darwin',
  execPath: `${folder}/${BINARY}`,
  signature: async () => said,
});
const appImage = (APPDIR: string) => ({ env: { APPIMAGE: '/apps/some.AppImage', APPDIR } });

test.each<[string, boolean, Partial<Installation>]>([
  ['a deb', true, { fromPackage: true }],
  ['an AppImage', true, appImage('/tmp/.mount_ritour')],
  ['the archive', false, {}],
  ['the archive, opened from another AppImage', false, appImage('/tmp/.mount_editor')],
  ['a Windows app', true, { platform: 'win32' }],
  ['a signed Mac app', true, mac('/Applications', SIGNED)],
  ['one signed ad hoc', false, mac('/Applications', 'Signature=adhoc\nTeamIdentifier=not set\n')],
  ['an unsigned one', false, mac('/Applications', 'code object is not signed at all\n')],
  ['one on its disk image', false, mac('/Volumes/Installer Ritournelle', SIGNED)],
  ['one left in the downloads', false, mac('/private/var/folders/x/T/AppTranslocation/1/d', SIGNED)],
])('%s can install an update: %s', async (_, expected, copy) => {
  const archive: Installation = {
    platform: 'linux',
    execPath: '/tmp/.mount_ritour/ritournelle',
    env: {},
    fromPackage: false,
    signature: async () => '',
  };
  expect(await canReplaceItself({ ...archive, ...copy })).toBe(expected);
});

test('on Windows alone, a parent is warned that a refused password leaves the app closed', () => {
  expect(warningBeforeInstall('win32')).toMatch(/administrateur.*reste fermé/);
  expect([warningBeforeInstall('darwin'), warningBeforeInstall('linux')]).toEqual([null, null]);
});

test.each(['win32', 'darwin'] as const)('on %s, relaunching is left to Electron', (platform) => {
  const relaunch = vi.fn();
  startAgainAfterExit({ platform, pid: 1, execPath: 'Ritournelle', argv: [], env: {} }, { relaunch });
  expect(relaunch).toHaveBeenCalledOnce();
});

test('the two Macs publish their updates under different names, which the release collects', () => {
  const addresses = { feed: 'https://feed.invalid', homepage: 'https://home.invalid' };
  expect(addressesFor(addresses, { platform: 'darwin', arch: 'arm64' })).toMatchObject({
    publish: { channel: 'latest' },
    extraMetadata: { homepage: addresses.homepage },
  });
  expect(addressesFor(addresses, { platform: 'darwin', arch: 'x64' })).toMatchObject({
    publish: { channel: 'latest-intel' },
  });
  const { build } = parse(readFileSync('.github/workflows/release.yml', 'utf8')).jobs;
  expect(build.strategy.matrix.os).toContain('macos-15-intel');
  expect(JSON.stringify(build.steps)).toContain('release/latest*.yml');
});
