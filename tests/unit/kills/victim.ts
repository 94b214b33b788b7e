// Works on a data folder until it is killed, and prints a line for each thing that the app has confirmed.
import { cpSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { runJob } from '#electron/charts/runJob.ts';
import { openFamilyDatabase } from '#electron/db/family.ts';
import { systemClock } from '#electron/platform/clock.ts';
import type { Environment } from '#electron/platform/feature.ts';
import { pathsIn } from '#electron/platform/paths.ts';
import { applyRestore } from '#electron/safekeeping/restore/apply.ts';
import { prepareRestore, stageRestore } from '#electron/safekeeping/restore/staging.ts';
import { MIGRATIONS } from '#migrations/index.ts';
import { signInParent, unlockToParentSpace } from '#tests/support/people.ts';
import { openBackstage } from '../../../scripts/demo/backstage.ts';

const [task = '', dataDir = '', round = '', given = ''] = process.argv.slice(2);
const paths = pathsIn(dataDir);
const { signal } = new AbortController();
const say = (line: string) => writeSync(1, `${line}\n`);

async function asParent(environment: Partial<Environment> = {}) {
  const backstage = await openBackstage(dataDir, { scryptCost: 16, ...environment });
  backstage.services.connection.pragma('synchronous = FULL');
  await unlockToParentSpace(backstage.call).catch(() => signInParent(backstage.call));
  return backstage;
}

/** Renames what the directory holds under a name that starts so. */
function renameIn(dir: string, start: string, name: string) {
  const found = readdirSync(dir).find((each) => each.startsWith(start))!;
  renameSync(join(dir, found), join(dir, name));
}

const TASKS = {
  async writing() {
    const { call } = await asParent();
    for (let count = 0; ; count += 1) {
      await call('rules.block', { childId: null, kind: 'artist', name: `${round}-${count}` });
      say(`${round}-${count}`);
      if (count === 0) say('ready');
    }
  },

  async importing() {
    const file = join(dataDir, 'hot-100.csv');
    const watcher = { progress() {}, cancelled: () => false, unexpected: console.error };
    for (let year = 1960; ; year += 1) {
      const rows = Array.from({ length: Number(given) }, (_, row) => {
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
    const fill = `CREATE TABLE grown AS WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n LIMIT ${given}) SELECT i FROM n`;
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

  /** One copy of the released folder after another, each in a numbered directory. */
  async upgrading() {
    for (let count = 0; ; count += 1) {
      cpSync(given, join(dataDir, 'next'), { recursive: true });
      renameSync(join(dataDir, 'next'), join(dataDir, `${count}`));
      if (count === 0) say('ready');
      const deps = { paths: pathsIn(join(dataDir, `${count}`)), system: systemClock, hasFamily: true };
      (await openFamilyDatabase(deps)).connection.close();
    }
  },

  async restoring() {
    say('ready');
    for (;;) {
      await prepareRestore(paths, given);
      await stageRestore(paths, 'stricter');
      await applyRestore({ paths, system: systemClock, log: console });
      (await openFamilyDatabase({ paths, system: systemClock, hasFamily: true })).connection.close();
    }
  },

  async scanning() {
    const { call, services } = await asParent();
    await services.library.scanned();
    const late = readFileSync(join(given, 'Rondes', 'Capucine.wav'));
    say('ready');
    for (let count = 0; ; count += 1) {
      const mark = `${round}x${count}`;
      renameIn(join(given, 'Bloque'), '', `Anonyme ${mark}.wav`);
      renameIn(join(given, 'Liste'), '', `Valse ${mark}.wav`);
      renameIn(given, 'Maman', `Maman ${mark}`);
      late.write(mark, late.indexOf('data') + 8);
      writeFileSync(join(dataDir, 'late'), late);
      renameSync(join(dataDir, 'late'), join(given, 'Rondes', `Tardive ${mark}.wav`));
      await call('library.rescan', undefined);
      await services.library.scanned();
    }
  },

  async regrouping() {
    say('ready');
    await (await asParent()).call('library.rescan', undefined);
  },

  async decoding() {
    const { services } = await asParent();
    say('ready');
    for (;;) {
      const audio = await services.catalogue.openAudio(given, { signal });
      rmSync(audio!.path);
      audio!.release();
    }
  },

  async downloading() {
    const { call, services } = await asParent({ podcastsUrl: given });
    const childIds = (await call('children.list', undefined)).flatMap(({ id, name }) =>
      name === 'Léa' ? id : [],
    );
    say('ready');
    for (let count = 0; ; count += 1) {
      const show = await call('podcasts.subscribe', { url: `${given}/${count}`, childIds });
      say(show.uri);
      const [first] = (await call('music.open', show)).entries;
      const audio = await services.catalogue.openAudio(first!.uri, { signal });
      while ((await call('podcastAudio.storage', undefined)).episodes <= count) await setTimeout(5);
      audio!.release();
    }
  },

  /** Prints the story's id for each second that is stored. */
  async recording() {
    const { call, services } = await asParent();
    const second: number[][] = JSON.parse(readFileSync(given, 'utf8'));
    const packets = second.map((packet) => Uint8Array.from(packet));
    say('ready');
    for (;;) {
      const { storyId } = await call('recorder.create', undefined);
      for (let part = 0; part < 3; part += 1) {
        const { partId } = await call('recorder.start', { storyId });
        for (let seconds = 0; seconds < 10; seconds += 1) {
          await call('recorder.append', { partId, packets, spoken: true });
          say(storyId);
        }
        await call('recorder.stop', { partId, outcome: 'kept' });
      }
      (await services.catalogue.openAudio(`recorded:episode:${storyId}`, { signal }))!.release();
    }
  },
};

export type Task = keyof typeof TASKS;

void TASKS[task as Task]();
setInterval(() => {}, 1000);
