import { spawnSync } from 'node:child_process';
import { globSync } from 'node:fs';
import { join } from 'node:path';
import type { Configuration } from 'electron-builder';
import { installedElectron } from './setup/electron.js';
import { ROOT } from './setup/folders.js';

interface Packaging {
  /** The folder to fill. */
  output: string;
  /** Otherwise only the unpacked app. Their tools are downloaded. */
  installers?: boolean;
  /** Where the app will look for updates. */
  feed?: string;
  /** The project's page, which the deb names. */
  homepage?: string;
}

/** What is added to electron-builder.yml for these addresses, on this system. */
export function addressesFor(
  { feed, homepage }: Pick<Packaging, 'feed' | 'homepage'>,
  { platform, arch }: Pick<NodeJS.Process, 'platform' | 'arch'>,
): Configuration {
  // Each Mac is built on its own processor, and both would otherwise write latest-mac.yml.
  const channel = platform === 'darwin' && arch === 'x64' ? 'latest-intel' : 'latest';
  return {
    ...(homepage && { extraMetadata: { homepage } }),
    // GitHub's release downloads refuse a request for several ranges.
    ...(feed && { publish: { provider: 'generic', url: feed, channel, useMultipleRangeRequest: false } }),
  };
}

/** Packages what is built in out/, for this system and processor. */
export async function packageApp({ output, installers = false, ...addresses }: Packaging): Promise<void> {
  const { build } = await import('electron-builder');
  const electron = installedElectron();
  const config: Configuration = {
    directories: { output },
    ...(!electron.isOfficial && { electronDist: electron.folder, electronVersion: electron.version }),
    ...addressesFor(addresses, process),
  };
  await build({ projectDir: ROOT, config, dir: !installers, publish: 'never' });
  checkNativeModules(output);
}

/** keytar is optional for npm, so nothing else would notice a package that cannot reach the keychain. */
function checkNativeModules(output: string): void {
  const archives = globSync(['*/resources/app.asar', '*/*.app/Contents/Resources/app.asar'], { cwd: output });
  if (archives.length === 0) throw new Error(`No packaged app in ${output}`);
  const load = `
    const from = (name) => require(require('node:path').join(process.argv[1], 'node_modules', name));
    from('keytar');
    from('better-sqlite3')(':memory:').close();`;
  for (const archive of archives) {
    // The packaged executable has its fuses set and cannot act as Node; the one it was copied from can.
    const { status, stderr } = spawnSync(
      installedElectron().executable,
      ['-e', load, join(output, archive)],
      {
        env: { ...process.env, ELECTRON_RUN_AS_NODE: '1' },
        encoding: 'utf8',
      },
    );
    if (status !== 0) throw new Error(`A native module of ${archive} does not load:\n${stderr}`);
  }
}

/** Packs `linux-unpacked` as an archive that opens into one `ritournelle` folder, and returns its path. */
export function archiveForLinux(output: string, version: string): string {
  const [unpacked = ''] = globSync('linux*-unpacked', { cwd: output });
  const archive = join(output, `ritournelle-${version}-linux-${process.arch}.tar.gz`);
  const anyonesCopy = ['--owner=0', '--group=0', '--mode=a+rX', `--transform=s,^${unpacked},ritournelle,`];
  const { status } = spawnSync('tar', ['-czf', archive, ...anyonesCopy, '-C', output, unpacked], {
    stdio: 'inherit',
  });
  if (status !== 0) throw new Error(`tar could not write ${archive}`);
  return archive;
}
