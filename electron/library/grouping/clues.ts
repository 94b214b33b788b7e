/** What one file says of where it belongs. A tag that is missing is empty, or null. */
export interface Clues {
  /** The id of the outermost folder that holds it. */
  folderId: string;
  /** The names of that folder and of the directories down to the file. */
  dirs: string[];
  /** The file's name, less its extension. */
  name: string;
  title: string;
  album: string;
  albumArtist: string;
  artist: string;
  disc: number | null;
  track: number | null;
  year: number | null;
  compilation: boolean;
  /** It has chapters inside it. */
  chaptered: boolean;
}

export interface FileToGroup extends Clues {
  /** Shared by the copies of one file. */
  id: string;
  stories: boolean;
}
