import { fold } from '#shared/text.ts';
import type { CredentialState } from '../../accounts/credentialStore/format.ts';
import { isActingAdmin } from '../../accounts/credentialCopy.ts';
import { tablesWith } from './fates.ts';
import { LIST, type Pair } from './pair.ts';

/**
 * Where a backup comes from. A family `movesIn` when it comes to a computer that is not in use yet: its other parents
 * then keep their passwords, which those from `elsewhere` do not.
 */
export type Origin = 'here' | 'movesIn' | 'elsewhere';

export function originOf({ texts }: Pair, stored: CredentialState): Origin {
  const ids = new Set(texts('SELECT id FROM main.parents UNION SELECT id FROM main.children'));
  const children = texts('SELECT id FROM present.children');
  if (stored.parents.length === 0) return 'movesIn';
  if (
    [...stored.parents.map(({ id }) => id), ...stored.removedParents, ...children].some((id) => ids.has(id))
  )
    return 'here';
  // Setting a computer up asks for a first child.
  const emails = texts('SELECT email FROM main.parents');
  const justSetUp = !stored.everLocked && stored.parents.some(({ email }) => emails.includes(email));
  return children.length === 0 || justSetUp ? 'movesIn' : 'elsewhere';
}

/** Adds the rows that belong to some parents or children of today's. */
function keepBelongings(pair: Pair, owners: 'parents' | 'children', ids: string[]): void {
  const list = JSON.stringify(ids);
  for (const table of tablesWith('broughtBack', 'stricter')) {
    if (table === 'playlist_items') {
      const ownPlaylists = `SELECT id FROM present.playlists WHERE owner_child_id IN ${LIST}`;
      pair.keep(table, `playlist_id IN (${ownPlaylists})`, list);
    } else if (table !== 'event_log') {
      for (const { column } of pair.referencesOf(table).filter(({ target }) => target === owners))
        pair.keep(table, `${column} IN ${LIST}`, list);
    }
  }
}

/** A parent who was removed does not come back, and their children go to an admin, as they did then. */
export function dropRemovedParents({ run }: Pair, stored: CredentialState, heirId: string): void {
  const removed = JSON.stringify(
    stored.removedParents.filter((id) => !stored.parents.some((card) => card.id === id)),
  );
  run(`UPDATE main.children SET parent_id = ? WHERE parent_id IN ${LIST}`, heirId, removed);
  run(`DELETE FROM main.parents WHERE id IN ${LIST}`, removed);
}

/** Today's parents stay, under today's ids, which also name their entries in the keychain. */
export function keepParents(pair: Pair, stored: CredentialState, origin: Origin): string[] {
  const { run, all, texts } = pair;
  for (const card of stored.parents) {
    const [id] = texts('SELECT id FROM main.parents WHERE email = ?', card.email);
    if (id && id !== card.id) pair.changeId('parents', id, card.id);
  }
  const todays = stored.parents.map(({ id }) => id);
  const inBackup = texts('SELECT id FROM main.parents');
  const newcomers = todays.filter((id) => !inBackup.includes(id));
  pair.keep('parents', `id IN ${LIST}`, JSON.stringify(newcomers));
  keepBelongings(pair, 'parents', newcomers);

  // The rest of a card is copied to the database when the app starts.
  const heir = stored.parents.find(isActingAdmin);
  if (heir) {
    run(
      `INSERT OR IGNORE INTO main.parents (id, email, first_name, last_name, created_at) VALUES (?, ?, ?, ?, 0)`,
      heir.id,
      heir.email,
      heir.firstName,
      heir.lastName,
    );
    dropRemovedParents(pair, stored, heir.id);
  }

  const strangers = all<{ id: string; name: string }>(
    `SELECT id, first_name AS name FROM main.parents WHERE id NOT IN ${LIST}`,
    JSON.stringify(todays),
  );
  if (origin === 'movesIn')
    return strangers.map(({ name }) => `${name} garde son compte et son mot de passe.`);
  return strangers.map(({ id, name }) => {
    run('UPDATE main.parents SET admin = 0 WHERE id = ?', id);
    run('DELETE FROM main.parent_secrets WHERE parent_id = ?', id);
    return `${name} ne peut pas entrer tant qu’un parent ne lui donne pas un mot de passe, dans les paramètres du compte.`;
  });
}

/** Children who were added since the backup stay, with all that is theirs. */
export function keepNewChildren(pair: Pair, ids: string[]): void {
  const { run, all, texts } = pair;
  const list = JSON.stringify(ids);
  // The two-step form finds a child by name.
  const taken = new Set(texts(`SELECT name FROM present.children WHERE id IN ${LIST}`, list).map(fold));
  for (const { id, name } of all<{ id: string; name: string }>('SELECT id, name FROM main.children')) {
    let free = name;
    for (let suffix = 2; taken.has(fold(free)); suffix += 1) free = `${name} ${suffix}`;
    taken.add(fold(free));
    run('UPDATE main.children SET name = ? WHERE id = ?', free, id);
  }
  pair.keep('children', `id IN ${LIST}`, list);
  keepBelongings(pair, 'children', ids);
}

/** Each child signs in as they do today. */
export function keepSignIn(pair: Pair, stored: CredentialState): void {
  const { run, all } = pair;
  run(`UPDATE main.children AS child SET sign_in_mode = today.sign_in_mode, remembered_at = today.remembered_at,
         picture_code = today.picture_code
       FROM present.children AS today WHERE today.id = child.id`);
  pair.keep('child_secrets');

  // In a rescue, only the credential file knows of the latest changes.
  const children = all<{ id: string; mode: string; pin: string | null; answer: string | null }>(
    `SELECT id, sign_in_mode AS mode, pin, answer FROM main.children LEFT JOIN main.child_secrets ON child_id = id`,
  );
  for (const { id, mode, pin, answer } of children) {
    const today = stored.children[id];
    if (!today || (today.pin === pin && today.answer === answer)) continue;
    const withPin = mode === 'twoStep' && today.answer ? 'twoStep' : 'pin';
    run('UPDATE main.children SET sign_in_mode = ? WHERE id = ?', today.pin ? withPin : 'open', id);
  }
}

/** The credentials without those whom the data being undone did not hold. Null if nobody could then sign in. */
export function credentialsAfterUndo({ texts }: Pair, stored: CredentialState): CredentialState | null {
  const ids = new Set(texts('SELECT id FROM main.parents UNION SELECT id FROM main.children'));
  const parents = stored.parents.filter(({ id }) => ids.has(id));
  if (!parents.some(({ password }) => password !== null)) return null;
  const others = [...stored.parents.map(({ id }) => id), ...Object.keys(stored.children)].filter(
    (id) => !ids.has(id),
  );
  return {
    ...stored,
    parents,
    children: Object.fromEntries(Object.entries(stored.children).filter(([id]) => ids.has(id))),
    waits: Object.fromEntries(
      Object.entries(stored.waits).filter(([key]) => !others.some((id) => key.endsWith(id))),
    ),
    remembered: stored.remembered && ids.has(stored.remembered.parentId) ? stored.remembered : null,
  };
}
