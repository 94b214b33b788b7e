import { fold } from '#shared/text.ts';
import type { DoorState } from '../../accounts/door/doorFile.ts';
import { isActingAdmin } from '../../accounts/doorCopy.ts';
import { tablesWith } from './fates.ts';
import { LIST, type Pair } from './pair.ts';

/**
 * Where a backup comes from. A family `movesIn` when it comes to a computer that is not in use yet: its other parents
 * then keep their passwords, which those from `elsewhere` do not.
 */
export type Origin = 'here' | 'movesIn' | 'elsewhere';

export function originOf({ texts }: Pair, door: DoorState): Origin {
  const ids = new Set(texts('SELECT id FROM main.parents UNION SELECT id FROM main.children'));
  const children = texts('SELECT id FROM present.children');
  if (door.parents.length === 0) return 'movesIn';
  if ([...door.parents.map(({ id }) => id), ...door.removedParents, ...children].some((id) => ids.has(id)))
    return 'here';
  // Setting a computer up asks for a first child.
  const emails = texts('SELECT email FROM main.parents');
  const justSetUp = !door.everLocked && door.parents.some(({ email }) => emails.includes(email));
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
export function dropRemovedParents({ run }: Pair, door: DoorState, heirId: string): void {
  const removed = JSON.stringify(
    door.removedParents.filter((id) => !door.parents.some((card) => card.id === id)),
  );
  run(`UPDATE main.children SET parent_id = ? WHERE parent_id IN ${LIST}`, heirId, removed);
  run(`DELETE FROM main.parents WHERE id IN ${LIST}`, removed);
}

/** Today's parents stay, under today's ids, which also name their entries in the keychain. */
export function keepParents(pair: Pair, door: DoorState, origin: Origin): string[] {
  const { run, all, texts } = pair;
  for (const card of door.parents) {
    const [id] = texts('SELECT id FROM main.parents WHERE email = ?', card.email);
    if (id && id !== card.id) pair.changeId('parents', id, card.id);
  }
  const todays = door.parents.map(({ id }) => id);
  const inBackup = texts('SELECT id FROM main.parents');
  const newcomers = todays.filter((id) => !inBackup.includes(id));
  pair.keep('parents', `id IN ${LIST}`, JSON.stringify(newcomers));
  keepBelongings(pair, 'parents', newcomers);

  // The rest of a card is copied to the database when the app starts.
  const heir = door.parents.find(isActingAdmin);
  if (heir) {
    run(
      `INSERT OR IGNORE INTO main.parents (id, email, first_name, last_name, created_at) VALUES (?, ?, ?, ?, 0)`,
      heir.id,
      heir.email,
      heir.firstName,
      heir.lastName,
    );
    dropRemovedParents(pair, door, heir.id);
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
export function keepSignIn(pair: Pair, door: DoorState): void {
  const { run, all } = pair;
  run(`UPDATE main.children AS child SET sign_in_mode = today.sign_in_mode, remembered_at = today.remembered_at
       FROM present.children AS today WHERE today.id = child.id`);
  pair.keep('child_secrets');

  // In a rescue, only the door file knows of the latest changes.
  const children = all<{ id: string; mode: string; pin: string | null; answer: string | null }>(
    `SELECT id, sign_in_mode AS mode, pin, answer FROM main.children LEFT JOIN main.child_secrets ON child_id = id`,
  );
  for (const { id, mode, pin, answer } of children) {
    const today = door.children[id];
    if (!today || (today.pin === pin && today.answer === answer)) continue;
    const withPin = mode === 'twoStep' && today.answer ? 'twoStep' : 'pin';
    run('UPDATE main.children SET sign_in_mode = ? WHERE id = ?', today.pin ? withPin : 'open', id);
  }
}

/** The door without those whom the data being undone did not hold. Null if that would leave nobody to open it. */
export function doorAfterUndo({ texts }: Pair, door: DoorState): DoorState | null {
  const ids = new Set(texts('SELECT id FROM main.parents UNION SELECT id FROM main.children'));
  const parents = door.parents.filter(({ id }) => ids.has(id));
  if (!parents.some(({ password }) => password !== null)) return null;
  const others = [...door.parents.map(({ id }) => id), ...Object.keys(door.children)].filter(
    (id) => !ids.has(id),
  );
  return {
    ...door,
    parents,
    children: Object.fromEntries(Object.entries(door.children).filter(([id]) => ids.has(id))),
    waits: Object.fromEntries(
      Object.entries(door.waits).filter(([key]) => !others.some((id) => key.endsWith(id))),
    ),
    remembered: door.remembered && ids.has(door.remembered.parentId) ? door.remembered : null,
  };
}
