import { mkdir, realpath } from 'node:fs/promises';
import { basename, dirname, join, parse } from 'node:path';
import type { Dropped, FolderSettings } from '#shared/contract/library.ts';
import { AppError } from '#shared/errors.ts';
import { askDrive } from '../../platform/drives/index.ts';
import { isNoAnswer } from '../../platform/drives/noAnswer.ts';
import type { Paths } from '../../platform/paths.ts';
import { mimeByName } from '../scan/formats.ts';
import type { FolderEditing } from './editing.ts';
import type { StoredFolder } from './folder.ts';

interface Deps {
  paths: Pick<Paths, 'data'>;
  editing: FolderEditing;
  folders: () => Promise<StoredFolder[]>;
}

export type Drop = (
  dropped: string[],
  settings: FolderSettings,
) => Promise<Dropped & { added: StoredFolder[] }>;

const HOMES = { music: 'Musique ajoutée', stories: 'Histoires ajoutées' };

function causeOf(error: unknown): string {
  if (error instanceof AppError) return error.message;
  if (isNoAnswer(error)) return 'Son disque ne répond pas.';
  const isFull = error instanceof Error && 'code' in error && error.code === 'ENOSPC';
  return isFull ? 'Le disque de cet ordinateur est plein.' : 'Il est introuvable, ou son accès est refusé.';
}

/** Takes no other file's place, and is not made twice. */
async function copyInto(directory: string, path: string): Promise<void> {
  const { name, ext } = parse(path);
  await mkdir(directory, { recursive: true });
  for (let number = 1; ; number++) {
    const copy = join(directory, `${name}${number > 1 ? ` (${number})` : ''}${ext}`);
    const there = await askDrive('digest', copy, []).catch(() => null);
    if (there === null) return askDrive('copyFrom', path, copy);
    if (there === (await askDrive('digest', path, []))) return;
  }
}

/**
 * A dropped folder is read where it is. Loose files are copied to a folder of the app's own: adding the one that
 * they lie in, such as the downloads, would offer all their neighbours to the children.
 */
export function createDrop({ paths, editing, folders }: Deps): Drop {
  /** One whose settings a parent has changed since is passed over. */
  async function homeFor(settings: FolderSettings, added: StoredFolder[]): Promise<string> {
    const all = await folders();
    const name = `${HOMES[settings.kind]}${settings.audience === 'parents' ? ' (parents)' : ''}`;
    for (let number = 1; ; number++) {
      const path = join(await realpath(paths.data), 'added', number > 1 ? `${name} ${number}` : name);
      const known = all.find((folder) => folder.path === path);
      if (known && (known.kind !== settings.kind || known.audience !== settings.audience)) continue;
      // A folder that was removed has left its copies, which must not come back with the next file.
      const isNew = (await mkdir(path, { recursive: true })) !== undefined;
      if (!known && !isNew) continue;
      if (!known) added.push(await editing.addAt(path, settings));
      return path;
    }
  }

  return async (dropped, settings) => {
    const added: StoredFolder[] = [];
    const refused: Dropped['refused'] = [];
    let home: string | undefined;
    let taken = 0;
    for (const path of new Set(dropped)) {
      try {
        const { kind } = await askDrive('stat', path);
        if (kind === 'folder') added.push(await editing.addAt(path, settings));
        else if (kind === 'file' && mimeByName(path))
          await copyInto(join((home ??= await homeFor(settings, added)), basename(dirname(path))), path);
        else throw new AppError('INVALID_INPUT', 'Ce n’est pas un fichier audio que Ritournelle sait lire.');
        taken += 1;
      } catch (error) {
        refused.push({ name: basename(path), why: causeOf(error) });
      }
    }
    return { added, taken, refused };
  };
}
