import { existsSync, readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { startPublisher } from '#tests/podcasts/standIn.ts';
import { seedDemoFamily } from './demo/family.ts';
import { DEMO_CHILDREN, DEMO_PARENT } from './demo/people.ts';
import { addDemoPodcasts } from './demo/podcasts.ts';
import { startDemoStandIn } from './demo/standIn.ts';
import { scratchFolder } from './desktop/daemons.ts';
import { openApp } from './openApp.ts';
import { say } from './setup/programs.js';
import { build } from './tools.ts';

const { RITOURNELLE_DATA_DIR: chosen, INIT_CWD: typedIn = '' } = process.env;
const dataDir = chosen ? resolve(typedIn, chosen) : scratchFolder('demo');
const isEmpty = !existsSync(dataDir) || readdirSync(dataDir).length === 0;

const publisher = await startPublisher();

async function seed(): Promise<void> {
  const family = await seedDemoFamily(dataDir, { musicDir: join(dataDir, 'samples') });
  await addDemoPodcasts(dataDir, family, publisher.url);
}

await Promise.all([build(), isEmpty && seed()]);
const standIn = await startDemoStandIn();
const pins = Object.values(DEMO_CHILDREN).map(({ name, pin }) => `${name} ${pin}`);
say(`demo in ${dataDir}. Parent: ${DEMO_PARENT.email} / ${DEMO_PARENT.password}. PINs: ${pins.join(', ')}`);
process.exit(
  await openApp(process.argv.slice(2), {
    RITOURNELLE_DATA_DIR: dataDir,
    RITOURNELLE_DEMO: '1',
    RITOURNELLE_SPOTIFY_URL: standIn.url,
    RITOURNELLE_PODCASTS_URL: publisher.url,
  }),
);
