import type { ReactNode } from 'react';
import { MINUTE } from '#shared/calendar.ts';
import type { Place } from '#shared/contract/discovery.ts';
import type { Item, Uri } from '#shared/music.ts';
import { spokenLength } from '../../ui/format.ts';
import { useLook } from '../kit/look.ts';
import { TrackRow } from '../kit/TrackRow.tsx';
import { ItemCover } from '../kit/WallCover.tsx';
import { useNewEpisodes } from './useNewEpisodes.ts';

/** "12 min", or "Encore 4 min" once begun. A feed may give no length. */
export function stillToHear({ durationMs }: Item, positionMs: number): string {
  if (durationMs === 0) return positionMs > 0 ? 'Commencé' : 'À écouter';
  return `${positionMs > 0 ? 'Encore ' : ''}${spokenLength(Math.max(MINUTE, durationMs - positionMs))}`;
}

export function EpisodeRow({
  item,
  from,
  number,
  place,
}: {
  item: Item;
  from: Uri;
  number: number;
  place?: Place;
}): ReactNode {
  const positionMs = place?.positionMs ?? 0;
  const isNew = useNewEpisodes()(item.uri) && !place;
  const standing = place?.finished ? 'Déjà écouté' : stillToHear(item, positionMs);
  if (!useLook().reads) {
    const emoji = place?.finished ? '✅' : isNew ? '🎁' : positionMs > 0 ? '🔖' : null;
    const toHearMs = item.durationMs - (place?.finished ? 0 : positionMs);
    return (
      <ItemCover
        item={item}
        among={{ from }}
        number={number}
        toHearMs={toHearMs}
        sticker={emoji ? [emoji, isNew ? 'Nouveau' : standing] : undefined}
      />
    );
  }
  return (
    <TrackRow
      item={item}
      among={{ from }}
      detail={`Épisode ${number} · ${isNew ? 'Nouveau · ' : ''}${standing}`}
      sticker={place?.finished ? '✅' : isNew ? '🎁' : undefined}
      heard={place?.finished ? 1 : positionMs / item.durationMs}
    />
  );
}
