import type { FamilyTables } from '../../db/schema.ts';

/**
 * What a restore does with one kind of data.
 * - `broughtBack`: as the backup has it.
 * - `stricter`: the stricter of the backup's and today's, unless the parent asks for the backup's.
 * - `access`: who may enter, which stays as it is today. See `people.ts`.
 * - `setUp`: today's, because it describes this computer.
 * - `choice`: today's, but a family that moves to a new computer takes it along.
 * - `fact`: today's even after an undo, because it records something that no restore can take back.
 * - `reference`: both, and today's where they disagree. It names or closes files and items. See also `folders.ts`.
 * - `recorded`: both, story by story. See `stories.ts`.
 * - `derived`: follows another table, through triggers.
 */
export type Fate =
  | 'broughtBack'
  | 'stricter'
  | 'access'
  | 'setUp'
  | 'choice'
  | 'fact'
  | 'reference'
  | 'recorded'
  | 'derived';

export type Table = Exclude<keyof FamilyTables, 'preferences'>;

/** A new table does not compile until it is here. One that is `stricter` also needs its step in `rules.ts`. */
export const TABLE_FATES: Record<Table, Fate> = {
  parents: 'access',
  children: 'access',
  parentSecrets: 'access',
  childSecrets: 'access',

  ruleOverrides: 'stricter',
  approvals: 'stricter',
  blocks: 'stricter',
  libraryFolders: 'stricter',

  playlists: 'broughtBack',
  // These two are also what a strict child may hear.
  playlistShares: 'stricter',
  playlistItems: 'stricter',
  favourites: 'broughtBack',
  resumePoints: 'broughtBack',
  keptPlayers: 'broughtBack',
  walls: 'broughtBack',
  requests: 'broughtBack',
  dailySearches: 'broughtBack',
  eventLog: 'broughtBack',
  plays: 'broughtBack',
  // But for the current day: see `keepMinutes`.
  childDays: 'broughtBack',

  savedEntries: 'reference',
  libraryAliases: 'reference',
  corrections: 'reference',
  knownFiles: 'reference',
  closedSounds: 'reference',
  closedPlaces: 'reference',
  // Who has a show is an approval.
  podcastShows: 'reference',
  podcastEpisodes: 'reference',
  notices: 'setUp',
  shelfArrivals: 'setUp',
  daysOff: 'choice',
  spotifyChoices: 'choice',
  spotifyLogins: 'fact',
  spotifyMirrors: 'fact',

  recordedStories: 'recorded',
  recordedParts: 'recorded',
  recordedSound: 'recorded',

  playHours: 'derived',
  playCounts: 'derived',
  playTotals: 'derived',
};

/** A test fails on a preference that is not here. */
export const PREFERENCE_FATES: Record<string, Extract<Fate, 'stricter' | 'setUp' | 'choice' | 'fact'>> = {
  rules: 'stricter',
  sensitiveLists: 'stricter',
  holidayUntil: 'choice',
  openProfilesGuarded: 'choice',
  historyDays: 'choice',
  'podcasts.declinedFor': 'choice',
  'spotify.clientId': 'choice',
  kioskOptions: 'setUp',
  secondBackupFolder: 'setUp',
  'spotify.windowed': 'setUp',
  'podcasts.capMegabytes': 'setUp',
  lastSelfCheck: 'setUp',
  clockDoubt: 'fact',
  'spotify.lockOut': 'fact',
  'spotify.lockOuts': 'fact',
  thinnedBackups: 'fact',
};

export function namesWith(fates: Record<string, Fate>, ...wanted: Fate[]): string[] {
  return Object.entries(fates).flatMap(([name, fate]) => (wanted.includes(fate) ? [name] : []));
}

export const sqlName = (table: string): string =>
  table.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);

/** By their names in SQL. */
export const tablesWith = (...fates: Fate[]): string[] => namesWith(TABLE_FATES, ...fates).map(sqlName);
