import type { libraryCalls } from '#shared/contract/library.ts';
import type { LogEntry } from '#shared/household.ts';
import { quoted } from '#shared/text.ts';
import type { FamilyDb } from '../../db/schema.ts';
import type { Handlers } from '../../platform/handlers.ts';
import { closeSnapshots } from '../closeSnapshots.ts';
import type { View } from '../files/view.ts';
import { filesUri } from '../identity.ts';
import { playlistFilesOf } from '../playlistFiles/offers.ts';
import type { Scanner } from '../scan/scanner.ts';
import type { Drop } from './dropping.ts';
import type { FolderEditing } from './editing.ts';
import { nameOf, type StoredFolder } from './folder.ts';
import { badFilesOf, countsOf } from './overview.ts';

interface Deps {
  db: FamilyDb;
  editing: FolderEditing;
  drop: Drop;
  scanner: Scanner;
  view: () => Promise<View>;
  announce: (entry: LogEntry) => void;
}

export function folderHandlers({
  db,
  editing,
  drop,
  scanner,
  view,
  announce,
}: Deps): Handlers<Omit<typeof libraryCalls, 'library.correct'>> {
  /** Which folders there are, and for whom, is a rule like any other. */
  function tell(folder: StoredFolder, what: string, parentId: string): void {
    announce({ kind: 'rule_change', summary: `Dossier ${quoted(nameOf(folder))} ${what}`, parentId });
  }

  const settingsOf = ({ kind, audience }: StoredFolder): string =>
    `(${kind === 'music' ? 'musique' : 'histoires'}, ${audience === 'children' ? 'pour les enfants' : 'parents seulement'})`;

  return {
    'library.overview': async () => ({ ...countsOf(await view()), ...scanner.status() }),
    'library.badFiles': async () => badFilesOf(await view()),
    'library.playlistFiles': async () => playlistFilesOf(await view()),
    async 'library.addFolder'(settings, { parentId }) {
      const folder = await editing.add(settings);
      if (!folder) return null;
      scanner.request();
      tell(folder, `ajouté ${settingsOf(folder)}`, parentId);
      return { id: folder.id, uri: filesUri('folder', folder.id) };
    },
    async 'library.addDropped'({ paths, ...settings }, { parentId }) {
      const { added, ...outcome } = await drop(paths, settings);
      if (outcome.taken > 0) scanner.request();
      for (const folder of added) tell(folder, `ajouté ${settingsOf(folder)}`, parentId);
      return outcome;
    },
    async 'library.changeFolder'({ id, ...settings }, { parentId }) {
      const folder = await editing.change(id, settings);
      tell(folder, `modifié ${settingsOf(folder)}`, parentId);
      await closeSnapshots(db, await view());
    },
    async 'library.relocateFolder'({ id }, { parentId }) {
      const folder = await editing.relocate(id);
      if (!folder) return false;
      scanner.request();
      tell(folder, 'déplacé', parentId);
      return true;
    },
    async 'library.removeFolder'({ id }, { parentId }) {
      const folder = await editing.remove(id);
      scanner.request();
      tell(folder, 'retiré', parentId);
    },
    async 'library.confirmFolder'({ id }, { parentId }) {
      const folder = await editing.confirm(id);
      scanner.request();
      tell(folder, 'confirmé avec ses nouveaux fichiers', parentId);
    },
    async 'library.openStrays'({ id }, { parentId }) {
      tell(await editing.openStrays(id), 'limité aux fichiers qu’il contient encore', parentId);
    },
    'library.rescan': scanner.request,
    'library.cancelScan': scanner.cancel,
  };
}
