import { mkdirSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, test } from 'vitest';
import { gather } from '#electron/charts/files/gather.ts';
import { walk } from '#electron/library/scan/walk.ts';
import { despiteAntivirus, despiteAntivirusAsync } from '#electron/platform/antivirus.ts';
import { entriesOf } from '#electron/platform/drives/blocking.ts';
import { newDisk } from './disks.ts';

const typed = (kind: string) => ({
  isFile: () => kind === 'file',
  isDirectory: () => kind === 'folder',
  isSymbolicLink: () => kind === 'link',
});

test('what OneDrive keeps is listed as links, and is told from real ones', () => {
  const truth: Record<string, string> = { 'air.mp3': 'file', Album: 'folder', Jonction: 'link' };
  const entries = entriesOf('OneDrive', {
    list: () => Object.keys(truth).map((name) => ({ name, ...typed('link') })),
    lstat: (path) => typed(truth[basename(path)]!),
  });
  expect(Object.fromEntries(entries.map(({ name, kind }) => [name, kind]))).toEqual(truth);
});

test('the scan and the chart importer skip recycle bins and AppData, unless one is the very folder picked', async () => {
  const disk = newDisk('AppData');
  for (const folder of [
    '$RECYCLE.BIN/S-1-5',
    '$Recycle.Bin',
    'RECYCLER',
    '#recycle',
    '.Trash-1000',
    'Camille/AppData/Local',
    'Camille/Recyclerie',
  ]) {
    mkdirSync(join(disk, folder), { recursive: true });
    for (const name of ['air.mp3', 'top.csv']) writeFileSync(join(disk, folder, name), 'x');
  }
  const kept = join(disk, 'Camille', 'Recyclerie');
  expect([...walk([{ id: 'disk', path: disk }], () => false)]).toMatchObject([
    { file: { path: join(kept, 'air.mp3') } },
  ]);
  expect(await gather([disk])).toMatchObject([{ path: join(kept, 'top.csv') }]);
});

test.each([
  ['win32', 'EPERM', 3],
  ['win32', 'EBUSY', 3],
  ['win32', 'EACCES', 3],
  ['win32', 'ENOENT', 1],
  ['linux', 'EPERM', 1],
] as const)('on %s, a rename that fails twice with %s is tried %i times', async (platform, code, tries) => {
  for (const retry of [despiteAntivirus, despiteAntivirusAsync]) {
    let count = 0;
    const rename = () => {
      if ((count += 1) <= 2) throw Object.assign(new Error(code), { code });
    };
    const step = retry === despiteAntivirus ? rename : async () => rename();
    const outcome = await (async () => retry(step as never, platform))().then(
      () => 'renamed',
      (error) => error.code,
    );
    expect([outcome, count]).toEqual([tries === 3 ? 'renamed' : code, tries]);
  }
});

test('a file that is held for good is given up', () => {
  const held = Object.assign(new Error('held'), { code: 'EBUSY' });
  expect(() =>
    despiteAntivirus(() => {
      throw held;
    }, 'win32'),
  ).toThrow(held);
});
