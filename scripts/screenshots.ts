import { execFileSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { App } from '#tests/e2e/support/app.ts';
import { atSize } from '#tests/e2e/support/screenshot.ts';
import { signInChild, unlockToParentSpace } from '#tests/support/people.ts';
import { seedDemoFamily } from './demo/family.ts';
import { startDemoStandIn } from './demo/standIn.ts';
import { scratchFolder } from './desktop/daemons.ts';
import { openTestDesktop } from './desktop/index.ts';
import { ROOT } from './setup/folders.js';
import { say } from './setup/programs.js';
import { build } from './tools.ts';

const FOLDER = join(ROOT, 'docs', 'screenshots');
/** 256 colours make a file several times smaller. */
const PALETTE = 'split[a][b];[a]palettegen=reserve_transparent=0[colours];[b][colours]paletteuse=dither=none';

const scratch = scratchFolder('screenshots');
const app = new App(join(scratch, 'data'));
const [{ parent, lea, hugo }, standIn] = await Promise.all([
  seedDemoFamily(app.dataDir, { musicDir: scratch }),
  startDemoStandIn(),
  openTestDesktop(),
  build(),
]);
mkdirSync(FOLDER, { recursive: true });
const page = await app.launch({ RITOURNELLE_SPOTIFY_URL: standIn.url });

/** Runs in the page, and resolves once no element has come or gone for a second. */
async function loaded(): Promise<void> {
  for (let before = ''; before !== (before = `${document.querySelectorAll('*').length}`);) {
    await new Promise((resolve) => setTimeout(resolve, 1000));
  }
}

async function save(name: string): Promise<void> {
  await page.mouse.move(0, 0);
  const input = await atSize(page, '1366x768', (capture) => page.evaluate(loaded).then(capture));
  const file = join(FOLDER, `${name}.png`);
  execFileSync('ffmpeg', ['-loglevel', 'error', '-y', '-i', '-', '-filter_complex', PALETTE, file], {
    input,
  });
  say(file);
}

async function visit(link: string, name: string): Promise<void> {
  await page
    .getByRole('navigation', { name: 'Navigation principale' })
    .getByRole('link', { name: link })
    .click();
  await save(name);
}

try {
  await page.getByRole('button', { name: lea.name }).waitFor();
  await save('picker');

  await signInChild(app.call, lea);
  await page
    .getByRole('button', { name: /^Lire / })
    .first()
    .waitFor();
  await app.call('player.play', { from: 'tune:album:comptines' });
  await save('little');
  await signInChild(app.call, hugo);
  await save('middle');

  await unlockToParentSpace(app.call, parent);
  await visit('Accueil', 'dashboard');
  await visit('Bibliothèque', 'shelf');
  await visit('Analytics', 'analytics');
  await visit('Paramètres', 'rules');

  await app.call('children.update', { childId: hugo.childId, name: hugo.name, emoji: '🦊', look: 'big' });
  await app.call('lock.engage');
  await signInChild(app.call, hugo);
  await page
    .getByRole('button', { name: /^Lire / })
    .first()
    .click();
  await save('big');
} finally {
  await app.quit();
}
process.exit(0);
