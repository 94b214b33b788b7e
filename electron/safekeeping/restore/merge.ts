import Sqlite from 'better-sqlite3';
import { addDays, type IsoDate } from '#shared/calendar.ts';
import type { RestoreEffects, RestoreMode } from '#shared/contract/safekeeping.ts';
import { counted, ofName, quoted } from '#shared/text.ts';
import type { CredentialState } from '../../accounts/credentialStore/format.ts';
import { isActingAdmin } from '../../accounts/credentialCopy.ts';
import { type Fate, namesWith, PREFERENCE_FATES, tablesWith } from './fates.ts';
import { keepFolders, keepFoldersClosed } from './folders.ts';
import { LIST, type Pair, pairOn } from './pair.ts';
import {
  credentialsAfterUndo,
  dropRemovedParents,
  keepNewChildren,
  keepParents,
  keepSignIn,
  type Origin,
  originOf,
} from './people.ts';
import { keepStricterRules } from './rules.ts';
import { keepRecordedStories } from './stories.ts';

export interface MergeInput {
  mode: RestoreMode;
  stored: CredentialState;
  today: IsoDate;
  /** Children who are here only because an earlier restore brought them, and were not added by a parent. */
  restoredChildren: string[];
}

export interface Merged extends RestoreEffects {
  stored: CredentialState;
  /** The children that this restore brings. */
  restoredChildren: string[];
}

/** Replaces the backup's tables and preferences of these kinds with today's. */
function keepTodays(pair: Pair, fates: Fate[], tables = tablesWith(...fates)): void {
  for (const table of tables) {
    pair.run(`DELETE FROM main.${table}`);
    pair.keep(table);
  }
  const keys = JSON.stringify(namesWith(PREFERENCE_FATES, ...fates));
  pair.run(`DELETE FROM main.preferences WHERE key IN ${LIST}`, keys);
  pair.keep('preferences', `key IN ${LIST}`, keys);
}

/** The family's choices come along, but for those already made here. The sound has yet to be tested. */
function moveIn(pair: Pair): void {
  pair.run('UPDATE main.spotify_choices SET sound_heard = 0');
  // Without its mirrors, each playlist would be copied to Spotify a second time.
  const taken = [...tablesWith('choice'), 'spotify_mirrors'];
  for (const table of taken) pair.keep(table);
  pair.keep('preferences', `key IN ${LIST}`, JSON.stringify(namesWith(PREFERENCE_FATES, 'choice')));
  const left = tablesWith('setUp', 'fact').filter((table) => !taken.includes(table));
  keepTodays(pair, ['setUp', 'fact'], left);
}

/** No child gets fresh minutes. The latest day counts as well, since `today` may come from a clock put forward. */
function keepMinutes(pair: Pair, today: IsoDate): void {
  pair.keep('child_days', 'date >= min(?, (SELECT max(date) FROM present.child_days))', addDays(today, -1));
}

function restore(pair: Pair, { stored, today, restoredChildren }: MergeInput, origin: Origin): string[] {
  for (const table of tablesWith('reference')) pair.keep(table);
  const lines = keepParents(pair, stored, origin);
  keepFolders(pair);
  if (origin === 'here') {
    const added = pair.texts('SELECT id FROM present.children EXCEPT SELECT id FROM main.children');
    keepNewChildren(
      pair,
      added.filter((id) => id in stored.children && !restoredChildren.includes(id)),
    );
  }
  // Whose Spotify a child listens through.
  pair.run(`UPDATE main.children AS child SET parent_id = today.parent_id FROM present.children AS today
            WHERE today.id = child.id AND today.parent_id IN (SELECT id FROM main.parents)`);
  keepMinutes(pair, today);
  if (origin === 'movesIn') moveIn(pair);
  else keepTodays(pair, ['setUp', 'choice', 'fact']);
  return lines;
}

function undo(pair: Pair, { stored, today }: MergeInput, next: CredentialState): string[] {
  const heir = next.parents.find(isActingAdmin) ?? next.parents[0];
  if (heir) dropRemovedParents(pair, stored, heir.id);
  pair.keep('child_days', 'date >= ?', today);
  keepTodays(pair, ['fact']);
  return stored.parents
    .filter((card) => !next.parents.includes(card))
    .map(({ firstName }) => `Le compte ${ofName(firstName)} est retiré.`);
}

function comingsAndGoings({ texts }: Pair): string[] {
  const only = (side: string, other: string, table: string, name: string, live = 'true'): string[] =>
    texts(
      `SELECT ${name} FROM ${side}.${table} WHERE ${live} AND id NOT IN (SELECT id FROM ${other}.${table} WHERE ${live})`,
    );
  const playlists = (side: string, other: string, verb: string): string[] => {
    const titles = only(side, other, 'playlists', 'title', 'deleted_at IS NULL');
    return titles.length > 0
      ? [`${counted(titles.length, 'playlist')} ${verb}\u00a0: ${titles.map(quoted).join(', ')}.`]
      : [];
  };
  return [
    ...only('main', 'present', 'children', 'name').map((name) => `Un profil en plus\u00a0: ${name}.`),
    ...only('present', 'main', 'children', 'name').map((name) => `Un profil en moins\u00a0: ${name}.`),
    ...playlists('main', 'present', 'en plus'),
    ...playlists('present', 'main', 'en moins'),
  ];
}

async function merge(pair: Pair, input: MergeInput): Promise<Merged> {
  const { mode, stored } = input;
  const origin = originOf(pair, stored);
  const undone = mode === 'undo' ? credentialsAfterUndo(pair, stored) : null;
  const parents = undone ? undo(pair, input, undone) : restore(pair, input, origin);
  keepSignIn(pair, stored);

  pair.run('SAVEPOINT stricter');
  const guardsChildren = origin !== 'movesIn' && pair.texts('SELECT id FROM present.children').length > 0;
  const loosenings = [...(await keepStricterRules(pair)), ...keepFoldersClosed(pair, guardsChildren)];
  if (mode !== 'stricter') pair.run('ROLLBACK TO stricter');

  return {
    changes: [...comingsAndGoings(pair), ...parents],
    loosenings,
    stored: undone ?? stored,
    restoredChildren: pair.texts('SELECT id FROM main.children EXCEPT SELECT id FROM present.children'),
  };
}

/** Makes of the backup in `file` what the family should have after restoring it. A `rehearsal` changes nothing. */
export async function mergeWithPresent(
  file: string,
  present: string,
  input: MergeInput & { rehearsal: boolean },
): Promise<Merged> {
  const connection = new Sqlite(file);
  try {
    connection.prepare('ATTACH ? AS present').run(present);
    connection.exec('PRAGMA secure_delete = ON; BEGIN; PRAGMA defer_foreign_keys = ON');
    const pair = pairOn(connection);
    const merged = await merge(pair, input);
    // The preview says nothing of the stories, and is made on main's thread while the app runs.
    if (!input.rehearsal) keepRecordedStories(pair, input.mode === 'undo');
    connection.exec(input.rehearsal ? 'ROLLBACK' : 'COMMIT');
    return merged;
  } finally {
    connection.close();
  }
}
