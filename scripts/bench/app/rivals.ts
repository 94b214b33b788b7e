import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { openTestDesktop } from '../../desktop/index.ts';
import { packageApp } from '../../packaging.ts';
import { installedElectron } from '../../setup/electron.js';
import { build } from '../../tools.ts';
import type { Figure } from '../figure.ts';
import { interleaved, median } from '../measure.ts';
import { type LargeFamily, seedLargeFamily } from './largeFamily.ts';
import { atRest } from './processes.ts';
import { type AppWindow, openWindow } from './window.ts';

type Opener = <T>(use: (window: AppWindow) => Promise<T>) => Promise<T>;

function opener(...launch: Parameters<typeof openWindow>): Opener {
  return async (use) => {
    const window = await openWindow(...launch);
    return use(window).finally(window.quit);
  };
}

/** Installed as an app is, so that Electron's own launcher does not slow the baseline. */
function installBareWindow(folder: string, sound: string): string {
  cpSync(installedElectron().folder, folder, { recursive: true });
  cpSync(join(import.meta.dirname, 'bare'), join(folder, 'resources/app'), { recursive: true });
  cpSync(sound, join(folder, 'resources/app/sound.mp3'));
  return join(folder, 'electron');
}

interface Rivals {
  family: LargeFamily;
  ours: Opener;
  bare: Opener;
}

/** The packaged app, on that share of the large family, and a bare window of the same Electron. */
export async function prepareRivals(scratch: string, share: number): Promise<Rivals> {
  if (process.platform !== 'linux') throw new Error('This bench needs the Linux test desktop');
  await Promise.all([build(), openTestDesktop()]);
  await packageApp({ output: scratch });
  const family = await seedLargeFamily(scratch, share);
  const { dataDir, child, hit } = family;

  const credentialStore = join(dataDir, 'door.json');
  const unlocked = readFileSync(credentialStore);
  const app = opener(
    join(scratch, 'linux-unpacked/ritournelle'),
    [],
    { RITOURNELLE_DATA_DIR: dataDir },
    child.name,
  );
  // A child's sign-in stores the lock; each launch starts from the same unlocked picker.
  const ours: Opener = (use) => app(use).finally(() => writeFileSync(credentialStore, unlocked));
  const bare = opener(installBareWindow(join(scratch, 'bare'), hit.path), [], {}, 'Lire');

  // The first launch of all fills caches and records the built-in tunes.
  for (const open of [ours, bare]) await open(({ pid }) => atRest(pid));
  return { family, ours, bare };
}

export function beside(values: number[], baselines: number[]): Pick<Figure, 'value' | 'baseline'> {
  return { value: median(values), baseline: { name: 'bare window', value: median(baselines) } };
}

/** The picker is drawn from the services' answer, so it can sign a child in as soon as it shows. */
export async function launchFigure(
  { ours, bare }: Rivals,
  family: string,
  launches: number,
): Promise<Figure> {
  const timeOf = (open: Opener) => () => open(async ({ launchMs }) => launchMs);
  return {
    name: `Launch to a picker that can sign a child in, ${family}`,
    unit: 'ms',
    ...beside(...(await interleaved(launches, timeOf(ours), timeOf(bare)))),
    target: { timesBaseline: 1.8 },
  };
}
