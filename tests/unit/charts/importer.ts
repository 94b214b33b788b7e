import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { readlink } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { expect } from 'vitest';

import { importedCharts } from '#electron/charts/imported.ts';
import { type Job, runJob, type Watcher } from '#electron/charts/runJob.ts';
import type { Answers, ImportReport, JobOutcome, Provider } from '#shared/charts.ts';
import { scratchFolder } from '#tests/support/services.ts';

export type Files = Record<string, string | Uint8Array>;

/** Gives the paths that an admin would pick: each file, or the folder that holds it. */
export function writeFiles(files: Files): string[] {
  const folder = scratchFolder();
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return [...new Set(Object.keys(files).map((name) => join(folder, name.split('/')[0] ?? '')))];
}

/** Linux lists them. Windows shows a file left open by refusing to delete its scratch folder. */
async function openFilesAmong(paths: string[]): Promise<string[]> {
  if (process.platform !== 'linux') return [];
  const links = readdirSync('/proc/self/fd').map((fd) => `/proc/self/fd/${fd}`);
  const open = await Promise.all(links.map((link) => readlink(link).catch(() => 'closed meanwhile')));
  return open.filter((file) => paths.some((path) => file.startsWith(path)));
}

/** The real importer on a database of its own, without the worker. */
export function newImporter() {
  const file = join(scratchFolder(), 'charts.db');
  const charts = importedCharts(file);
  const run = async (job: Job, watcher: Partial<Watcher> = {}): Promise<JobOutcome> => {
    const outcome = await runJob(file, job, {
      progress: () => undefined,
      cancelled: () => false,
      unexpected: console.error,
      ...watcher,
    });
    if (job.kind === 'import') expect(await openFilesAmong(job.paths), 'files left open').toEqual([]);
    return outcome;
  };
  const attempt = (
    files: Files,
    options: { provider?: Provider; answers?: Answers } & Partial<Watcher> = {},
  ) =>
    run(
      {
        kind: 'import',
        paths: writeFiles(files),
        provider: options.provider ?? null,
        answers: options.answers ?? {},
        now: 1,
      },
      options,
    );

  return {
    file,
    charts,
    run,
    attempt,
    add: async (...order: Parameters<typeof attempt>): Promise<ImportReport> => {
      const outcome = await attempt(...order);
      if (outcome.status !== 'done' || !outcome.report) throw new Error(JSON.stringify(outcome));
      return outcome.report;
    },
    songs: (year: number): string[] =>
      charts.songsOf(year).map(({ title, artist }) => `${title} / ${artist}`),
  };
}

export function zipOf(files: Files): Uint8Array {
  return zipSync(
    Object.fromEntries(
      Object.entries(files).map(([name, content]) => [
        name,
        typeof content === 'string' ? strToU8(content) : content,
      ]),
    ),
  );
}

/** A workbook as Excel writes it: texts in a shared table, and no element for an empty cell. */
export function workbookOf(sheets: Record<string, (string | number)[][]>, from1904 = false): Uint8Array {
  const texts: string[] = [];
  const cell = (value: string | number, at: string): string => {
    if (typeof value === 'number') return `<c r="${at}"><v>${value}</v></c>`;
    return value && `<c r="${at}" t="s"><v>${texts.push(value) - 1}</v></c>`;
  };
  const row = (cells: (string | number)[], index: number): string =>
    `<row r="${index + 1}">${cells.map((value, column) => cell(value, `${'ABCDEFGH'[column]}${index + 1}`)).join('')}</row>`;
  const parts = Object.values(sheets).map((rows, index) => [
    `xl/worksheets/sheet${index}.xml`,
    `<worksheet><sheetData>${rows.map(row).join('')}</sheetData></worksheet>`,
  ]);
  const each = (write: (name: string, index: number) => string): string =>
    Object.keys(sheets).map(write).join('');
  return zipOf({
    ...Object.fromEntries(parts),
    'xl/workbook.xml': `<workbook><workbookPr date1904="${from1904}"/><sheets>${each((name, index) => `<sheet name="${name}" r:id="r${index}"/>`)}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${each((_, index) => `<Relationship Id="r${index}" Target="worksheets/sheet${index}.xml"/>`)}</Relationships>`,
    'xl/sharedStrings.xml': `<sst>${texts.map((text) => `<si><t>${text.replaceAll('&', '&amp;')}</t></si>`).join('')}</sst>`,
  });
}
