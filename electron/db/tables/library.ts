import type { FolderSettings } from '#shared/contract/library.ts';

export interface LibraryTables {
  /** `path` is a real path, with no link in it. */
  libraryFolders: FolderSettings & {
    id: string;
    path: string;
    createdAt: number;
    /**
     * `replaced`: none of its known files is there, but others are. `confirmed`: a parent has just picked it or
     * vouched for it, so the next scan takes it as it is.
     */
    standing: 'known' | 'replaced' | 'confirmed';
  };
  /** What the last whole scan found, so that the next can tell what has moved even if the index is lost. */
  knownFiles: { path: string; sound: string; id: string; albumId: string };
  /** The recordings that have left a parents-only folder, and not turned up yet. */
  closedSounds: { folderId: string; sound: string };
  /** Where such recordings did turn up: one item in `dir`, or all that is under it when `itemId` is empty. */
  closedPlaces: { folderId: string; dir: string; itemId: string };
  /** The id that a retagged or renamed file or album keeps, by the id that it would be given today. */
  libraryAliases: { derivedId: string; id: string };
  /** What a parent put right in an album or a book. A null follows its files. */
  corrections: {
    albumId: string;
    title: string | null;
    kind: FolderSettings['kind'] | null;
    pictureKey: string | null;
    picture: Buffer | null;
  };
}
