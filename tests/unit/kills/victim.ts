// Works on a data folder until it is killed, and prints a line for each thing that the app has confirmed.
import { writeFileSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { runJob } from '#electron/charts/runJob.ts';
import { openFamilyDatabase } from '#electron/db/family.ts';
import { systemClock } from '#electron/platform/clock.ts';
import { pathsIn } from '#electron/platform/paths.ts';
import { applyRestore } from '#electron/safekeeping/restore/apply.ts';
import { prepareRestore, stageRestore } from '#electron/safekeeping/restore/staging.ts';
import { MIGRATIONS } from '#migrations/index.ts';
import { signInParent } from '#tests/support/people.ts';
import { openBackstage } from '../../../scripts/demo/backstage.ts';

const [task = '', dataDir = '', round = '', size = ''] = process.argv.slice(2);
const paths = pathsIn(dataDir);
const say = (line: string) => writeSync(1, `${line}\n`);

const TASKS: Record<string, () => Promise<void>> = {
  async writing() {
    const { services, call } = await openBackstage(dataDir, { scryptCost: 16 });
    services.connection.pragma('synchronous = FULL');
    await signInParent(call);
    say('ready');
    for (let count = 0; ; count += 1) {
      await call('rules.block', { childId: null, kind: 'artist', name: `${round}-${count}` });
      say(`${round}-${count}`);
    }
  },

  async importing() {
    const file = join(dataDir, 'hot-100.csv');
    const watcher = { progress() {}, cancelled: () => false, unexpected: console.error };
    for (let year = 1960; ; year += 1) {
      const rows = Array.from({ length: Number(size) }, (_, row) => {
        const week = new Date(Date.UTC(year, 0, 1 + 7 * Math.floor(row / 100))).toISOString().slice(0, 10);
        return `${week},${(row % 100) + 1},Chanson ${round} ${row % 300},Artiste ${row % 50}`;
      });
      writeFileSync(file, ['date,rank,title,artist', ...rows].join('\n'));
      if (year === 1960) say('ready');
      const job = { kind: 'import', paths: [file], provider: 'billboard', answers: {}, now: 0 } as const;
      const { status } = await runJob(
        join(dataDir, `charts-${round}.db`),
        { ...job, paths: [file] },
        watcher,
      );
      say(status);
    }
  },

  async migrating() {
    const fill = `CREATE TABLE grown AS WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n LIMIT ${size}) SELECT i FROM n`;
    const slow =
      'WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n LIMIT 1500000) SELECT count(*) FROM n';
    say('ready');
    await openFamilyDatabase({
      paths,
      system: systemClock,
      hasFamily: true,
      migrations: [...MIGRATIONS, fill, slow],
    });
    say('migrated');
  },

  async restoring() {
    say('ready');
    for (;;) {
      await prepareRestore(paths, paths.familyDb);
      await stageRestore(paths, 'stricter');
      await applyRestore({ paths, system: systemClock, log: console });
      (await openFamilyDatabase({ paths, system: systemClock, hasFamily: true })).connection.close();
    }
  },
};

await TASKS[task]!();
setInterval(() => {}, 1000);
