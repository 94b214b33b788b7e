import { basename, extname } from 'node:path';
import { CHART_EXTENSIONS, CHART_LIMITS } from '#shared/charts.ts';
import { AppError } from '#shared/errors.ts';
import { askDrive } from '../../platform/drives/index.ts';
import { systemCodeOf } from '../../platform/failures.ts';
import { aboutFile, BadFile, checkFileSize, tooManyFiles } from './sheet.ts';

export interface ChosenFile {
  path: string;
  name: string;
  size: number;
  incidental: boolean;
}

const READ_FAILURES: Record<string, string> = {
  ENOENT: 'ce fichier est introuvable.',
  ENOTDIR: 'ce fichier est introuvable.',
  EACCES: 'vous n’avez pas le droit de le lire.',
  EPERM: 'vous n’avez pas le droit de le lire.',
  EBUSY: 'il est ouvert dans un autre programme. Fermez-le, puis réessayez.',
  ENOANSWER:
    'son disque ne répond pas, ou il est encore en cours de téléchargement. Réessayez dans un instant.',
  EIO: 'le disque ne parvient pas à le lire.',
};

/** Runs `work`, and names the file in front of whatever is wrong with it. */
export async function naming<T>(name: string, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    const cause = error instanceof BadFile ? error.message : READ_FAILURES[systemCodeOf(error)];
    throw cause ? new AppError('INVALID_INPUT', aboutFile(name, cause)) : error;
  }
}

const isHidden = (name: string): boolean => /^(\.|~\$|__MACOSX$)/.test(name);

/** Whether a file met in a folder or a zip is worth opening. */
export function mayBeChart(path: string): boolean {
  return CHART_EXTENSIONS.includes(extname(path).slice(1).toLowerCase()) && !path.split('/').some(isHidden);
}

async function* filesUnder(path: string, name: string): AsyncGenerator<ChosenFile> {
  for (const entry of await askDrive('list', path)) {
    const inner = { path: entry.path, name: `${name}/${entry.name}` };
    if (entry.kind === 'folder' && !isHidden(entry.name)) yield* filesUnder(inner.path, inner.name);
    if (entry.kind === 'file' && mayBeChart(entry.name)) {
      yield { ...inner, size: (await askDrive('stat', inner.path)).size, incidental: true };
    }
  }
}

async function filesAt(path: string): Promise<ChosenFile[]> {
  const found = await askDrive('stat', path);
  if (found.kind === 'file') return [{ path, name: basename(path), size: found.size, incidental: false }];
  if (found.kind !== 'folder') throw new BadFile('ce n’est ni un fichier ni un dossier.');
  const files: ChosenFile[] = [];
  for await (const file of filesUnder(path, basename(path).replace(/^\.+$/, 'dossier'))) {
    if (files.push(file) > CHART_LIMITS.files) throw tooManyFiles();
  }
  if (files.length === 0)
    throw new BadFile('ce dossier ne contient aucun fichier CSV, TSV, JSON, xlsx ou zip.');
  return files.sort((a, b) => (a.name < b.name ? -1 : 1));
}

/** Every file behind what the admin chose. Sizes are checked here, before anything is read. */
export async function gather(paths: string[]): Promise<ChosenFile[]> {
  const files: ChosenFile[] = [];
  for (const path of new Set(paths)) files.push(...(await naming(basename(path), () => filesAt(path))));
  for (const { name, size } of files) await naming(name, async () => checkFileSize(size, 'ce fichier'));
  return files;
}
