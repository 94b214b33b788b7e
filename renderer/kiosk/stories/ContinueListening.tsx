import { type ReactNode, useState } from 'react';
import type { Uri } from '#shared/music.ts';
import { useCall } from '../../core/queries.ts';
import { creditOf } from '../../ui/format.ts';
import { useLook } from '../kit/look.ts';
import { Section } from '../kit/Section.tsx';
import { TrackRow, TrackRows } from '../kit/TrackRow.tsx';
import { amongItems } from '../kit/usePlay.ts';
import { stillToHear } from './EpisodeRow.tsx';

/** The last song heard before this screen opened. One that is started from it must not move what is under the pointer. */
function useLastSong(enabled: boolean): ReactNode {
  const recent = useCall('history.recent', undefined, { enabled }).data?.map(({ item }) => item);
  const songs = recent?.filter(({ kind }) => kind === 'track');
  const [uri, setUri] = useState<Uri | null>();
  if (songs && uri === undefined) setUri(songs[0]?.uri ?? null);
  const song = enabled && songs?.find((item) => item.uri === uri);
  return song ? <TrackRow alone key={song.uri} item={song} among={amongItems(songs ?? [])} /> : null;
}

/** The stories that were begun, and `withSong` the last song too. */
export function ContinueListening({ withSong = false }: { withSong?: boolean }): ReactNode {
  const stories = useCall('stories.inProgress').data ?? [];
  const song = useLastSong(withSong);
  const { reads } = useLook();
  const rows = stories.map(({ item, from, positionMs }) => (
    <TrackRow
      alone
      key={item.uri}
      item={item}
      among={from ? { from } : {}}
      heard={positionMs / item.durationMs}
      detail={reads ? `${stillToHear(item, positionMs)} · ${creditOf(item)}` : undefined}
    />
  ));
  if (rows.length === 0 && !song) return null;
  return (
    <Section emoji="🔖" title="Continuer l’écoute" tone={withSong ? undefined : 'lilac'}>
      <TrackRows narrow label="Écoutes commencées">
        {song ? [song, ...rows] : rows}
      </TrackRows>
    </Section>
  );
}
