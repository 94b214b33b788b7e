import { spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '#tests/support/services.ts';
import { isWine } from '#tests/support/wine.ts';
import config from '../../oxlint.config.ts';
import { ROOT } from '../../scripts/setup/folders.js';

const REFUSED = {
  'electron/safekeeping/secondFolder.ts': `export { existsSync } from 'node:fs';`,
  'electron/library/folders/presence.ts': `export { opendir } from 'node:fs/promises';`,
  'electron/library/scan/walk.ts': `export { readdirSync } from 'node:fs';`,
  'electron/charts/files/aNewFormat.ts': `export { createReadStream } from 'fs';`,
  'electron/playback/windowOutput.ts': `export { withFile } from '../platform/drives/blocking.ts';`,
  'electron/db/replacement.ts': `export { renameSync } from 'node:fs';`,
  'electron/db/copy.ts': `export { createLibrary } from '../library/index.ts';`,
  'renderer/core/queries.ts': `export { Cover } from '../ui/Cover.tsx';`,
  'renderer/ui/Cover.tsx': `export { theme } from '#renderer/app/theme.ts';`,
  'renderer/features/unlock/UnlockButton.tsx': `import '../../welcome/picker/Picker.module.css';`,
  'renderer/kiosk/home/Home.tsx': `export { EntryRow } from '../../parent/entries/EntryRow.tsx';`,
};
const ALLOWED = {
  'renderer/kiosk/layout/TopBar.tsx': `export { usePlayer } from '../../player/store.ts';`,
  'electron/db/backups.ts': `export { readdirSync } from 'node:fs';`,
  'electron/library/scan/tags.ts': `export { withFile } from '../../platform/drives/blocking.ts';`,
};

test('lint keeps imports going one way, and file calls away from the paths that the family picks', ({
  skip,
}) => {
  skip(isWine, 'The linter is not run under Wine');
  const project = scratchFolder();
  for (const [name, code] of Object.entries({ ...REFUSED, ...ALLOWED })) {
    const file = join(project, name);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, code);
  }
  writeFileSync(join(project, '.oxlintrc.json'), JSON.stringify(config));
  const oxlint = join(ROOT, 'node_modules', 'oxlint', 'bin', 'oxlint');
  const { stdout } = spawnSync(process.execPath, [oxlint, '--format=json'], {
    cwd: project,
    encoding: 'utf8',
  });
  const refused = (JSON.parse(stdout).diagnostics as { code: string; filename: string }[])
    .filter(({ code }) => code.includes('no-restricted-imports'))
    .map(({ filename }) => filename.replaceAll('\\', '/'));
  expect(refused.toSorted()).toEqual(Object.keys(REFUSED).toSorted());
});
