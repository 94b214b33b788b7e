import type { Notice } from '#shared/household.ts';
import { schemeOf, TUNES_URI } from '#shared/music.ts';
import type { Addition } from '#shared/playlists.ts';
import { counted } from '#shared/text.ts';
import { awaitsApproval } from '../rules/verdict.ts';
import { gatesOf } from './childGates.ts';
import type { Context } from './context.ts';
import { withItems } from './recall.ts';

/** Every addition to a shared playlist waits for a parent; one to a child's own, only while it cannot be heard. */
export async function additionsToReview(context: Context): Promise<Addition[]> {
  const { db, catalogue } = context;
  const rows = await db
    .selectFrom('playlistItems')
    .innerJoin('playlists', 'playlists.id', 'playlistId')
    .innerJoin('children', 'children.id', 'addedByChildId')
    .select(['playlistId', 'title', 'ownerChildId', 'uri', 'children.id as childId', 'children.parentId'])
    .where('approved', '=', 0)
    .where('deletedAt', 'is', null)
    .orderBy('playlists.createdAt')
    .orderBy('playlistId')
    .orderBy('sortOrder')
    .execute();
  const gates = await gatesOf(
    context,
    rows.flatMap(({ ownerChildId }) => ownerChildId ?? []),
  );
  const candidates = rows.filter(({ ownerChildId }) => !ownerChildId || gates.get(ownerChildId)?.strict);
  const additions: Addition[] = [];
  for (const [parentId, group] of Map.groupBy(candidates, (row) => row.parentId)) {
    for (const row of await withItems(catalogue, group, { role: 'parent', parentId })) {
      const { playlistId, title, ownerChildId, childId, item } = row;
      const ownersGate = ownerChildId && gates.get(ownerChildId);
      if (ownersGate && !awaitsApproval(ownersGate, item)) continue;
      additions.push({ playlistId, playlistTitle: title, childId, item });
    }
  }
  return additions;
}

export async function reviewNotices(context: Context): Promise<Notice[]> {
  const { length } = await additionsToReview(context);
  if (length === 0) return [];
  return [
    {
      key: 'additions-to-review',
      level: 'info',
      title: `${counted(length, 'titre')} à vérifier dans les playlists`,
      message:
        'Au niveau strict, un titre ajouté par un enfant ne s’écoute qu’une fois approuvé par un parent.',
      action: { label: 'Vérifier', route: '/parent/playlists' },
    },
  ];
}

export async function nothingApprovedNotices(context: Context): Promise<Notice[]> {
  const children = await context.db
    .selectFrom('children')
    .select(['id', 'name'])
    .orderBy('createdAt')
    .execute();
  const gates = await gatesOf(context);
  // An empty playlist is approved, but is nothing to listen to.
  const noMusic = new Set(['family', schemeOf(TUNES_URI)]);
  return children
    .filter(({ id }) => {
      const gate = gates.get(id);
      return gate?.strict && gate.approved.values().every((uri) => noMusic.has(schemeOf(uri)));
    })
    .map(({ id, name }) => ({
      key: `nothing-approved:${id}`,
      level: 'info',
      title: `${name} n’a presque rien à écouter`,
      message: `Au niveau strict, ${name} n’entend que ce que vous approuvez. En dehors des comptines intégrées, rien ne l’est encore.`,
      action: { label: 'Choisir sa musique', route: `/settings?section=approvals&child=${id}` },
    }));
}
