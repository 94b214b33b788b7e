import { listsSchema, overridesSchema } from '#shared/contract/rules.ts';
import { withOverrides } from '#shared/moments.ts';
import { counted, quoted } from '#shared/text.ts';
import { queriesOn } from '../../db/connection.ts';
import type { FamilyTables } from '../../db/schema.ts';
import { createRuleSettings, type RuleSettings } from '../../rules/settings.ts';
import { LIST, type Pair } from './pair.ts';
import { looserRules, RULE_NAMES, stricterRules } from './stricter.ts';

// Each step makes the backup no looser than today, and answers in words what it held back.

interface Child {
  id: string;
  name: string;
}

interface Sides {
  pair: Pair;
  old: RuleSettings;
  today: RuleSettings;
  /** Those who are in both. */
  children: Child[];
}

/** A rule that cannot be read, which a restore may be there to repair, gives way to the other side's. */
async function onBothSides<T>(
  { old, today }: Sides,
  read: (settings: RuleSettings) => Promise<T>,
): Promise<[T, T]> {
  return [await read(today).catch(() => read(old)), await read(old).catch(() => read(today))];
}

/** What nobody has chosen here, as on a new computer, is no rule to protect. */
function isChosen({ pair, children }: Sides, key: string): boolean {
  return (
    children.length > 0 || pair.texts('SELECT key FROM present.preferences WHERE key = ?', key).length > 0
  );
}

async function keepLimits(sides: Sides): Promise<string[]> {
  if (!isChosen(sides, 'rules')) return [];
  const [today, old] = await onBothSides(sides, ({ defaults }) => defaults.get());
  await sides.old.defaults.set(stricterRules(today, old));
  const lines = looserRules(today, old, RULE_NAMES).map((line) => `Toute la famille\u00a0: ${line}`);

  for (const { id, name } of sides.children) {
    const [todays, olds] = await onBothSides(sides, ({ overridesOf }) => overridesOf(id));
    const own = RULE_NAMES.filter((rule) => rule in todays || rule in olds);
    const both = [withOverrides(today, todays), withOverrides(old, olds)] as const;
    const stricter = stricterRules(...both);
    const overrides = overridesSchema.parse({
      ...Object.fromEntries(own.map((rule) => [rule, stricter[rule]])),
      ...(own.includes('hours') && { moments: stricter.moments }),
    });
    await sides.old.setOverrides(id, overrides);
    lines.push(...looserRules(...both, own).map((line) => `${name}\u00a0: ${line}`));
  }
  return lines;
}

async function keepLists(sides: Sides): Promise<string[]> {
  if (!isChosen(sides, 'sensitiveLists')) return [];
  const [today, old] = await onBothSides(sides, ({ lists }) => lists.get());
  const names = listsSchema.keyof().options;
  const added = names.flatMap((name) => [...new Set(today[name]).difference(new Set(old[name]))]);
  if (added.length === 0) return [];
  const joined = Object.fromEntries(
    names.map((name) => [name, [...new Set([...old[name], ...today[name]])]]),
  );
  // Together they may be too long.
  await sides.old.lists.set(listsSchema.safeParse(joined).data ?? today);
  return added.map((word) => `${quoted(word)} n’est plus dans les listes du niveau renforcé`);
}

function keepBlocks({ pair }: Sides): string[] {
  const same = ['child_id', 'kind', 'name', 'artist', 'uri'].map(
    (column) => `old.${column} IS today.${column}`,
  );
  const added = pair.all<{ id: number; name: string; child: string | null }>(
    `SELECT today.id, today.name, child.name AS child
     FROM present.blocks AS today LEFT JOIN main.children AS child ON child.id = today.child_id
     WHERE (today.child_id IS NULL OR child.id IS NOT NULL)
       AND NOT EXISTS (SELECT 1 FROM main.blocks AS old WHERE ${same.join(' AND ')})`,
  );
  pair.run(
    `UPDATE main.blocks AS old SET follows = today.follows FROM present.blocks AS today WHERE ${same.join(' AND ')}`,
  );
  pair.keep('blocks', `id IN ${LIST}`, JSON.stringify(added.map(({ id }) => id)));
  return added.map(
    ({ name, child }) => `${child ?? 'Toute la famille'}\u00a0: ${quoted(name)} n’est plus bloqué`,
  );
}

const titleOf = (uri: string): string =>
  `coalesce((SELECT snapshot ->> 'title' FROM main.saved_entries AS saved WHERE saved.uri = ${uri}), 'Sans titre')`;

/** A child keeps today's approvals, and gets back none that was withdrawn. */
function keepApprovals({ pair, children }: Sides): string[] {
  return children.flatMap(({ id, name }) => {
    const withdrawn = pair.texts(
      `SELECT ${titleOf('old.uri')} FROM main.approvals AS old
       LEFT JOIN present.approvals AS today USING (child_id, uri)
       WHERE child_id = ? AND (today.uri IS NULL OR today.items IS NOT NULL AND EXISTS (
         SELECT value FROM json_each(old.items) EXCEPT SELECT value FROM json_each(today.items)))`,
      id,
    );
    pair.run('DELETE FROM main.approvals WHERE child_id = ?', id);
    pair.keep('approvals', 'child_id = ?', id);
    return withdrawn.map((title) => `${name}\u00a0: ${quoted(title)} est de nouveau approuvé`);
  });
}

/** A share that was withdrawn stays so. */
function keepShares({ pair, children }: Sides): string[] {
  return children.flatMap(({ id, name }) =>
    pair
      .texts(
        `DELETE FROM main.playlist_shares WHERE child_id = @id
           AND playlist_id IN (SELECT id FROM present.playlists WHERE deleted_at IS NULL)
           AND playlist_id NOT IN (SELECT playlist_id FROM present.playlist_shares WHERE child_id = @id)
         RETURNING (SELECT title FROM main.playlists WHERE id = playlist_id)`,
        { id },
      )
      .map((title) => `${name}\u00a0: la playlist ${quoted(title)} lui est de nouveau partagée`),
  );
}

const inPlaylistsOfChild = (side: 'main' | 'present'): string => `approved = 1 AND playlist_id IN (
  SELECT id FROM ${side}.playlists WHERE deleted_at IS NULL
    AND (owner_child_id = @id OR id IN (SELECT playlist_id FROM ${side}.playlist_shares WHERE child_id = @id)))`;

/** A playlist comes back whole, but what it would open to a strict child waits for a parent's approval. */
async function keepPlaylistsClosed(sides: Sides): Promise<string[]> {
  const lines: string[] = [];
  for (const { id, name } of sides.children) {
    const [{ filterLevel }] = await onBothSides(sides, ({ rulesOf }) => rulesOf(id));
    if (filterLevel !== 'strict') continue;
    const titles = sides.pair.texts(
      `UPDATE main.playlist_items SET approved = 0 WHERE ${inPlaylistsOfChild('main')}
         AND uri NOT IN (SELECT uri FROM present.playlist_items WHERE ${inPlaylistsOfChild('present')})
         AND uri NOT IN (SELECT uri FROM present.approvals WHERE child_id = @id)
       RETURNING (SELECT title FROM main.playlists WHERE id = playlist_id)`,
      { id },
    );
    for (const [title, { length }] of Map.groupBy(titles, String))
      lines.push(
        `${name}\u00a0: ${counted(length, 'titre approuvé', 'titres approuvés')} de plus dans ${quoted(title)}`,
      );
  }
  return lines;
}

/** Holds back all that is looser in the backup than it is today, but for the folders, and answers what that was. */
export async function keepStricterRules(pair: Pair): Promise<string[]> {
  const db = queriesOn<FamilyTables>(pair.connection);
  const sides = {
    pair,
    old: createRuleSettings(db),
    today: createRuleSettings(db.withSchema('present')),
    children: pair.all<Child>(
      'SELECT id, name FROM main.children WHERE id IN (SELECT id FROM present.children) ORDER BY created_at',
    ),
  };
  const lines: string[] = [];
  for (const step of [keepLimits, keepLists, keepBlocks, keepApprovals, keepShares, keepPlaylistsClosed])
    lines.push(...(await step(sides)));
  return lines;
}
