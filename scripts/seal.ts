// Freezes the migrations as they stand: records their checksums, and keeps a database made by this very code.
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { MIGRATIONS } from '#migrations/index.ts';
import { checksumOf } from '#tests/support/checksum.ts';
import { seedDemoFamily } from './demo/family.ts';
import { ROOT } from './setup/folders.js';
import { say } from './setup/programs.js';

const sealFile = join(ROOT, 'migrations', 'sealed.json');
const sealed: string[] = JSON.parse(readFileSync(sealFile, 'utf8'));
if (sealed.length === MIGRATIONS.length) {
  say('Every migration is already sealed.');
  process.exit(0);
}

const scratch = mkdtempSync(join(tmpdir(), 'ritournelle-seal-'));
const fixture = join(ROOT, 'tests', 'fixtures', 'released', `version-${MIGRATIONS.length}`);
const dataDir = join(scratch, 'data');
await seedDemoFamily(dataDir, { musicDir: join(scratch, 'music') });

mkdirSync(fixture, { recursive: true });
const database = new Sqlite(join(dataDir, 'family.db'));
// The fixture's music folders exist on no computer.
for (const table of ['library_folders', 'known_files'])
  database.prepare(`UPDATE ${table} SET path = replace(path, ?, '/famille')`).run(scratch);
database.prepare('VACUUM INTO ?').run(join(fixture, 'family.db'));
database.close();
writeFileSync(join(fixture, 'door.json'), readFileSync(join(dataDir, 'door.json')));
writeFileSync(
  sealFile,
  `${JSON.stringify([...sealed, ...MIGRATIONS.slice(sealed.length).map(checksumOf)], null, 2)}\n`,
);
rmSync(scratch, { recursive: true });
say(`Sealed version ${MIGRATIONS.length}.`);
process.exit(0);
