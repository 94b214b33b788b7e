import { z } from 'zod';
import type { Uri } from '../music.ts';
import { call, id, nothing, uri } from './call.ts';

const settings = z.object({
  kind: z.enum(['music', 'stories'], 'Choisissez musique ou histoires'),
  audience: z.enum(['children', 'parents'], 'Choisissez à qui ce dossier est destiné'),
});

export type FolderSettings = z.output<typeof settings>;

export interface FolderView extends FolderSettings {
  id: string;
  /** What a parent approves to approve the whole folder. */
  uri: Uri;
  name: string;
  path: string;
  /** False when it has moved, or its drive is unplugged. */
  found: boolean;
  /** None of its known files is there. Those that are stay closed to children until a parent confirms it. */
  replaced: boolean;
  /** The names of the directories where files that have left this parents-only folder stay closed. */
  strayedTo: string[];
  files: number;
  /** The names of the other parents-only folders that hold it, and so close it to children. */
  closedBy: string[];
  /** The names of the children's folders around it, which would take in its files if it were removed. */
  surroundedBy: string[];
}

export interface ScanProgress {
  done: number;
  /** Null while the files are still being counted. */
  total: number | null;
}

export type BadFileReason =
  | 'empty'
  | 'notAudio'
  | 'truncated'
  | 'unsupported'
  | 'protected'
  | 'noSound'
  | 'tooLong'
  | 'oversizedTags'
  | 'unreadable'
  | 'hidden'
  | 'misnamed'
  | 'brokenLink'
  | 'outsideLink';

export interface BadFile {
  /** From the name of its folder down. */
  path: string;
  reason: BadFileReason;
}

export const PLAYLIST_FILE_PROBLEMS = ['empty', 'nothingFound', 'online', 'tooLong', 'unreadable'] as const;
export type PlaylistFileProblem = (typeof PLAYLIST_FILE_PROBLEMS)[number];

/** An m3u file in one of the folders. */
export interface PlaylistFile {
  /** What `playlists.fill` takes its tracks from. */
  uri: Uri;
  title: string;
  /** From the name of its folder down. */
  path: string;
  parentsOnly: boolean;
  /** How many of the files that it names are in the library. */
  total: number;
  /** The first few of its lines that name none. */
  missing: string[];
  missingCount: number;
  /** Why no playlist can be made of it. */
  problem: PlaylistFileProblem | null;
}

export interface LibraryOverview {
  folders: FolderView[];
  files: number;
  badFiles: number;
  /** Null when no scan is running. */
  scan: ScanProgress | null;
  /** How the last scan since launch ended. */
  lastScan: { outcome: 'done' | 'cancelled' } | { outcome: 'failed'; message: string } | null;
}

export interface Dropped {
  /** How many of the files and folders were added. */
  taken: number;
  refused: { name: string; why: string }[];
}

const droppedPaths = z
  .array(z.string().min(1).max(4096))
  .min(1)
  .max(500, 'Ajoutez 500 fichiers au plus à la fois, ou déposez leur dossier');

export const LONGEST_ALBUM_NAME = 200;

const correction = z.object({
  uri,
  title: z
    .string()
    .trim()
    .min(1, 'Donnez-lui un nom')
    .max(LONGEST_ALBUM_NAME, `Ce nom est trop long (${LONGEST_ALBUM_NAME} caractères au plus)`)
    .nullish(),
  kind: settings.shape.kind.nullish(),
  picture: z.base64().nullish(),
});

export const libraryCalls = {
  'library.overview': call('parent', nothing).returns<LibraryOverview>(),
  /** Main asks the system for the folder. Null when the parent cancels. */
  'library.addFolder': call('parent', settings).returns<{ id: string; uri: Uri } | null>(),
  /** A folder is read where it is, and a file is copied. One that is refused does not stop the others. */
  'library.addDropped': call('parent', settings.extend({ paths: droppedPaths })).returns<Dropped>(),
  'library.changeFolder': call('parent', settings.extend({ id })).returns(),
  /** Asks where the folder is now. False when the parent cancels. */
  'library.relocateFolder': call('parent', z.object({ id })).returns<boolean>(),
  'library.removeFolder': call('parent', z.object({ id })).returns(),
  /** Says that a replaced folder is still that folder, with its approvals. */
  'library.confirmFolder': call('parent', z.object({ id })).returns(),
  /** Opens to children the files that have left a parents-only folder. */
  'library.openStrays': call('parent', z.object({ id })).returns(),
  /**
   * Changes what is given of an album or a book, and leaves its files alone; a null goes back to what they say.
   * `picture` is a JPEG in base64. The name shows once the scan that this starts has ended. The URI follows the kind.
   */
  'library.correct': call('parent', correction).returns<{ uri: Uri }>(),
  'library.rescan': call('parent', nothing).returns(),
  'library.cancelScan': call('parent', nothing).returns(),
  /** The first few hundred; the overview has the count. */
  'library.badFiles': call('parent', nothing).returns<BadFile[]>(),
  /** Less those that only list the album beside them. */
  'library.playlistFiles': call('parent', nothing).returns<PlaylistFile[]>(),
};

export interface LibraryEvents {
  'library.progress': ScanProgress;
}
