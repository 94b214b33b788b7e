import { spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '#tests/support/services.ts';
import { isWine } from '#tests/support/wine.ts';
import config from '../../../oxlint.config.ts';
import { ROOT } from '../../../scripts/setup/folders.js';

const REFUSED = {
  'safekeeping/secondFolder.ts': `export { existsSync } from 'node:fs';`,
  'library/folders/presence.ts': `export { opendir } from 'node:fs/promises';`,
  'library/scan/walk.ts': `export { readdirSync } from 'node:fs';`,
  'charts/files/aNewFormat.ts': `export { createReadStream } from 'fs';`,
  'playback/windowOutput.ts': `export { withFile } from '../platform/drives/blocking.ts';`,
  'db/replacement.ts': `export { renameSync } from 'node:fs';`,
  'db/copy.ts': `export { createLibrary } from '../library/index.ts';`,
};
const ALLOWED = {
  'db/backups.ts': `export { readdirSync } from 'node:fs';`,
  'library/scan/tags.ts': `export { withFile } from '../../platform/drives/blocking.ts';`,
};

test('lint keeps file calls away from the paths that the family picks, and renames from bare ones', ({
  skip,
}) => {
  skip(isWine, 'The linter is not run under Wine');
  const project = scratchFolder();
  for (const [name, code] of Object.entries({ ...REFUSED, ...ALLOWED })) {
    const file = join(project, 'electron', name);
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
    .map(({ filename }) => filename.replaceAll('\\', '/').replace('electron/', ''));
  expect(refused.toSorted()).toEqual(Object.keys(REFUSED).toSorted());
});
