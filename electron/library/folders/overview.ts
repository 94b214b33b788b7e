import type { BadFile, FolderView, LibraryOverview } from '#shared/contract/library.ts';
import type { Notice } from '#shared/household.ts';
import { quoted } from '#shared/text.ts';
import { countIn, type View } from '../files/view.ts';
import { filesUri } from '../identity.ts';
import { boundsOf, isInside, outermost } from '../nesting.ts';
import { type Folder, nameOf, shownPath } from './folder.ts';

const BAD_FILES_LISTED = 500;
const SEE_FOLDERS = { label: 'Voir les dossiers', route: '/settings?section=folders' };

const around = (view: View, folder: Folder): Folder[] =>
  view.folders.filter((other) => other !== folder && isInside(folder.path, other.path));

/** An empty folder that had files is where a drive was plugged in. */
const isFound = (view: View, folder: Folder): boolean =>
  folder.presence === 'present' || (folder.presence === 'empty' && countIn(view, 'files', folder) === 0);

const isReplaced = ({ standing, presence }: Folder): boolean =>
  standing === 'replaced' && presence === 'present';

function strayedTo({ closedLocations, folders }: View, folder: Folder): string[] {
  const audiencesOf = (dir: string): string[] =>
    folders.filter(({ path }) => isInside(dir, path)).map(({ audience }) => audience);
  const dirs = closedLocations.flatMap(({ folderId, dir }) => (folderId === folder.id ? [dir] : []));
  return [...new Set(dirs)]
    .filter((dir) => audiencesOf(dir).includes('children') && !audiencesOf(dir).includes('parents'))
    .map((path) => nameOf({ ...folder, path }));
}

function viewOf(view: View, folder: Folder): FolderView {
  const { id, path, kind, audience } = folder;
  const outer = Object.groupBy(around(view, folder), (other) => other.audience);
  return {
    id,
    uri: filesUri('folder', id),
    name: nameOf(folder),
    path,
    kind,
    audience,
    found: isFound(view, folder),
    replaced: isReplaced(folder),
    strayedTo: strayedTo(view, folder),
    files: countIn(view, 'files', folder),
    closedBy: outer.parents?.map(nameOf) ?? [],
    surroundedBy: outer.parents ? [] : (outer.children?.map(nameOf) ?? []),
  };
}

export function countsOf(view: View): Pick<LibraryOverview, 'folders' | 'files' | 'badFiles'> {
  const total = (table: 'files' | 'badFiles'): number =>
    outermost(view.folders).reduce((sum, folder) => sum + countIn(view, table, folder), 0);
  return {
    folders: view.folders.map((folder) => viewOf(view, folder)),
    files: total('files'),
    badFiles: total('badFiles'),
  };
}

export function badFilesOf(view: View): BadFile[] {
  const sql = `SELECT path, reason FROM badFiles WHERE path > ? AND path < ? ORDER BY path LIMIT ${BAD_FILES_LISTED}`;
  return outermost(view.folders)
    .flatMap((folder) =>
      view.all<BadFile>(sql, ...boundsOf(folder.path)).map(({ path, reason }) => ({
        path: shownPath(folder, path),
        reason,
      })),
    )
    .slice(0, BAD_FILES_LISTED);
}

export function missingFolderNotices(view: View): Notice[] {
  return view.folders
    .filter((folder) => !isFound(view, folder))
    .map((folder) => ({
      key: `missing-folder:${folder.id}`,
      level: 'warning',
      title: `Le dossier ${quoted(nameOf(folder))} est introuvable`,
      message: 'Rebranchez son disque, ou indiquez son nouvel emplacement. Vos playlists sont conservées.',
      action: SEE_FOLDERS,
    }));
}

/** Files are being kept from the children, and only a parent can say whether they should be. */
export function closedFileNotices(view: View): Notice[] {
  return view.folders.flatMap((folder): Notice[] => {
    const name = quoted(nameOf(folder));
    const common = { level: 'warning', action: SEE_FOLDERS } as const;
    if (isReplaced(folder)) {
      const title = `Le dossier ${name} ne contient plus les mêmes fichiers`;
      const message =
        'Est-ce une autre clé ou un autre disque\u00a0? Les enfants n’y ont pas accès sans votre accord.';
      return [{ ...common, key: `replaced-folder:${folder.id}`, title, message }];
    }
    if (strayedTo(view, folder).length === 0) return [];
    const title = `Des fichiers de ${name} ont changé de place`;
    return [
      { ...common, key: `strayed-files:${folder.id}`, title, message: 'Ils restent réservés aux parents.' },
    ];
  });
}
