import { posix } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { type ChosenFile, mayBeChart } from './gather.ts';
import { BadFile, type OnRead, type Sheet } from './sheet.ts';
import { textSheet } from './text.ts';
import { isWorkbook, worksheetsOf } from './xlsx.ts';
import { type Archive, openZip, type Packed } from './zip.ts';

/** A workbook inside a zip has to be unpacked in memory. */
const MAX_INNER_WORKBOOK_BYTES = 100 * 1024 ** 2;

async function* packedSheets(name: string, file: Packed, onRead: OnRead): AsyncGenerator<Sheet, void, void> {
  if (!/\.xlsx$/i.test(name)) return yield textSheet(name, true, file.read());
  if (file.size > MAX_INNER_WORKBOOK_BYTES) throw new BadFile(`sortez d’abord ${file.path} de l’archive.`);
  const workbook = await openZip(await buffer(file.read()), () => onRead(0));
  if (isWorkbook(workbook)) yield* workbookSheets(name, workbook);
}

async function* workbookSheets(name: string, workbook: Archive): AsyncGenerator<Sheet, void, void> {
  const worksheets = await worksheetsOf(workbook);
  for (const { title, ...content } of worksheets) {
    const fullName = worksheets.length > 1 ? `${name} (${title})` : name;
    yield {
      name: fullName,
      titles: [title, posix.basename(name)],
      incidental: true,
      unit: 'ligne',
      ...content,
    };
  }
}

export async function* archiveSheets(
  { name, path, size }: ChosenFile,
  onRead: OnRead,
): AsyncGenerator<Sheet, void, void> {
  const archive = await openZip({ path, size }, onRead);
  if (isWorkbook(archive)) return yield* workbookSheets(name, archive);
  const files = archive.files.filter((file) => mayBeChart(file.path));
  if (files.length === 0) throw new BadFile('on n’y trouve aucun fichier CSV, TSV, JSON ou xlsx.');
  for (const file of files) yield* packedSheets(`${name}/${file.path}`, file, onRead);
}
