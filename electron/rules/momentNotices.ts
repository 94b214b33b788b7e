import type { Notice } from '#shared/household.ts';
import { momentsOf, playlistIn } from '#shared/moments.ts';
import { playlistUri } from '#shared/music.ts';
import { quoted } from '#shared/text.ts';
import type { FamilyDb } from '../db/schema.ts';
import type { RuleSettings } from './settings.ts';

/** One for each child with a moment whose playlist they cannot open. */
export async function momentNotices(db: FamilyDb, settings: RuleSettings): Promise<Notice[]> {
  const notices: Notice[] = [];
  for (const child of await db.selectFrom('children').select(['id', 'name']).execute()) {
    // Rules that cannot be read close listening, and the dashboard says so.
    const timetable = await settings.timetableOf(child.id).catch(() => null);
    if (!timetable) continue;
    const shared = db.selectFrom('playlistShares').select('playlistId').where('childId', '=', child.id);
    const theirs = await db
      .selectFrom('playlists')
      .select('id')
      .where('deletedAt', 'is', null)
      .where((eb) => eb('ownerChildId', '=', child.id).or('id', 'in', shared))
      .execute();
    const moment = momentsOf(timetable)
      .flat()
      .find(({ content }) => playlistIn(content) && !theirs.some(({ id }) => playlistUri(id) === content));
    if (!moment) continue;
    const own = (await settings.overridesOf(child.id)).moments;
    notices.push({
      key: `moment-playlist:${child.id}`,
      level: 'warning',
      title: `${child.name} n’a rien à écouter pendant ${quoted(moment.name)}`,
      message: timetable.lostPlaylists?.includes(moment.content)
        ? 'La playlist de ce moment a été supprimée. Il reste fermé tant que vous ne choisissez pas autre chose.'
        : 'La playlist de ce moment ne lui est pas partagée. Partagez-la, ou choisissez autre chose.',
      action: {
        label: 'Voir les moments',
        route: `/settings?section=rules${own ? `&child=${child.id}` : ''}`,
      },
    });
  }
  return notices;
}
