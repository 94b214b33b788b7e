import { randomUUID } from 'node:crypto';
import { join, relative } from 'node:path';
import type { FolderSettings } from '#shared/contract/library.ts';
import { AppError } from '#shared/errors.ts';
import type { Uri } from '#shared/music.ts';
import { quoted } from '#shared/text.ts';
import type { FamilyDb } from '../../db/schema.ts';
import type { Clock } from '../../platform/clock.ts';
import type { Desktop } from '../../platform/desktop.ts';
import { askDrive } from '../../platform/drives/index.ts';
import { isNoAnswer } from '../../platform/drives/noAnswer.ts';
import { filesUri } from '../identity.ts';
import { isInside } from '../nesting.ts';
import { saveMemory } from '../scan/saveMemory.ts';
import { type Folder, nameOf, realPathOf, type StoredFolder, storedFolders } from './folder.ts';

interface Deps {
  db: FamilyDb;
  clock: Pick<Clock, 'now'>;
  desktop: Pick<Desktop, 'pickFolder'>;
  folders: () => Promise<Folder[]>;
}

/** Each gives the folder concerned, or null when the parent closed the system's dialog. */
export interface FolderEditing {
  add: (settings: FolderSettings) => Promise<StoredFolder | null>;
  addAt: (path: string, settings: FolderSettings) => Promise<StoredFolder>;
  change: (id: string, settings: FolderSettings) => Promise<StoredFolder>;
  relocate: (id: string) => Promise<StoredFolder | null>;
  remove: (id: string) => Promise<StoredFolder>;
  /** The files that have taken the place of its known ones are its own. */
  confirm: (id: string) => Promise<StoredFolder>;
  /**
   * A replaced folder that is approved for a child is approved as the other folder that it is, so the former one's
   * approvals go. True if there was one among these.
   */
  confirmApproved: (childId: string, uris: Uri[]) => Promise<boolean>;
  /** Opens the files that have left this parents-only folder. */
  openStrays: (id: string) => Promise<StoredFolder>;
}

export function createFolderEditing({ db, clock, desktop, folders }: Deps): FolderEditing {
  async function existing(id: string): Promise<Folder> {
    const folder = (await folders()).find((candidate) => candidate.id === id);
    if (!folder) throw new AppError('NOT_FOUND', 'Ce dossier ne fait plus partie de la bibliothèque.');
    return folder;
  }

  async function checked(picked: string, forId?: string): Promise<string> {
    const path = (await realPathOf(picked)) ?? picked;
    try {
      await askDrive('isEmpty', path);
    } catch (cause) {
      if (isNoAnswer(cause)) throw cause;
      throw new AppError('INVALID_INPUT', 'Ce dossier est introuvable, ou son accès est refusé.', { cause });
    }
    const twin = (await folders()).find((folder) => folder.path === path && folder.id !== forId);
    if (twin)
      throw new AppError('CONFLICT', `Le dossier ${quoted(nameOf(twin))} est déjà dans la bibliothèque.`);
    return path;
  }

  async function addAt(picked: string, settings: FolderSettings): Promise<StoredFolder> {
    const path = await checked(picked);
    const folder = {
      ...settings,
      id: randomUUID(),
      path,
      createdAt: clock.now(),
      standing: 'confirmed',
    } as const;
    await db.insertInto('libraryFolders').values(folder).execute();
    return folder;
  }

  /** The folders inside a relocated one follow it, lest a parents-only one be open to children at the new location. */
  async function followers(from: Folder, to: string): Promise<StoredFolder[]> {
    const all = await folders();
    const moved: StoredFolder[] = [];
    for (const { presence, ...inner } of all) {
      if (inner.id === from.id || !isInside(inner.path, from.path)) continue;
      const path = join(to, relative(from.path, inner.path));
      if (all.some((folder) => folder.path === path)) continue;
      const stillThere = presence === 'present';
      if (stillThere && !(await realPathOf(path))) continue;
      const guardsBothCopies = stillThere && inner.audience === 'parents';
      moved.push({ ...inner, path, id: guardsBothCopies ? randomUUID() : inner.id });
    }
    return moved;
  }

  async function confirm(id: string): Promise<StoredFolder> {
    const folder = await existing(id);
    if (folder.standing === 'replaced')
      await db.updateTable('libraryFolders').set({ standing: 'confirmed' }).where('id', '=', id).execute();
    return folder;
  }

  async function openStrays(id: string): Promise<void> {
    await db.deleteFrom('closedSounds').where('folderId', '=', id).execute();
    await db.deleteFrom('closedPlaces').where('folderId', '=', id).execute();
  }

  return {
    async add(settings) {
      const picked = await desktop.pickFolder(
        settings.kind === 'music' ? 'Choisissez un dossier de musique' : "Choisissez un dossier d'histoires",
      );
      return picked === null ? null : addAt(picked, settings);
    },
    addAt,
    async change(id, settings) {
      const folder = await existing(id);
      await db.updateTable('libraryFolders').set(settings).where('id', '=', id).execute();
      return { ...folder, ...settings };
    },
    async relocate(id) {
      const folder = await existing(id);
      const picked = await desktop.pickFolder(`Où se trouve ${quoted(nameOf(folder))}\u00a0?`);
      if (picked === null) return null;
      const path = await checked(picked, id);
      const { presence: _, ...moved } = { ...folder, path, standing: 'confirmed' } as const;
      const all = [moved, ...(await followers(folder, path))];
      // What a parents-only folder held stays closed, even if it is not at the new location.
      const left = (await folders()).filter(
        (former) => former.audience === 'parents' && all.some((next) => next.id === former.id),
      );
      await saveMemory(db, {
        add: {
          closedLocations: left.map((former) => ({ folderId: former.id, dir: former.path, itemId: '' })),
        },
      });
      await db.replaceInto('libraryFolders').values(all).execute();
      return moved;
    },
    async remove(id) {
      const folder = await existing(id);
      await db.deleteFrom('libraryFolders').where('id', '=', id).execute();
      await openStrays(id);
      return folder;
    },
    confirm,
    async confirmApproved(childId, uris) {
      const replaced = (await storedFolders(db)).filter(
        ({ id, standing }) => standing === 'replaced' && uris.includes(filesUri('folder', id)),
      );
      for (const { id } of replaced) {
        await db
          .deleteFrom('approvals')
          .where('uri', '=', filesUri('folder', id))
          .where('childId', '!=', childId)
          .execute();
        await confirm(id);
      }
      return replaced.length > 0;
    },
    async openStrays(id) {
      const folder = await existing(id);
      await openStrays(id);
      return folder;
    },
  };
}
