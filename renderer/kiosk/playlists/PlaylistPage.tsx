import { IconArrowBackUp, IconMinus, IconPencil, IconTrash } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { useNavigate, useParams } from 'react-router-dom';
import type { OutputOf } from '#shared/contract/index.ts';
import type { Item, Uri } from '#shared/music.ts';
import { PLAYLIST_LABELS } from '#shared/playlists.ts';
import { counted } from '#shared/text.ts';
import { useAction, useCall } from '../../core/queries.ts';
import { Cover } from '../../ui/Cover.tsx';
import { CollectionLayout, withWayBack } from '../collections/CollectionLayout.tsx';
import { BigButton } from '../kit/BigButton.tsx';
import { useOpenDialog } from '../kit/dialogs.ts';
import { useLook } from '../kit/look.ts';
import { Message } from '../kit/Message.tsx';
import { QueryState } from '../kit/QueryState.tsx';
import { TrackRow } from '../kit/TrackRow.tsx';
import { PATHS } from '../kit/paths.ts';
import { DeleteDialog } from './DeleteDialog.tsx';
import { MoveButtons } from './MoveButtons.tsx';
import { PlaylistForm } from './Playlists.tsx';

function Contents({ tracks, ...playlist }: OutputOf<'playlists.open'>): ReactNode {
  const { id, kind, collection } = playlist;
  const navigate = useNavigate();
  const open = useOpenDialog();
  const { reads, arranges } = useLook();
  const [removed, setRemoved] = useState<Uri | null>(null);
  const remove = useAction('playlists.remove', {
    errorTitle: 'Impossible de retirer le titre',
    onSuccess: (_, { uri }) => setRemoved(uri),
  });
  const putBack = useAction('playlists.putBack', { onSuccess: () => setRemoved(null) });
  const among = { from: collection.uri };

  const row = (item: Item, index: number): ReactNode => (
    <TrackRow
      item={item}
      among={among}
      instead={
        tracks[index]?.removable && (
          <>
            {arranges && kind === 'own' && (
              <MoveButtons
                playlistId={id}
                item={item}
                above={tracks[index - 1]?.item}
                below={tracks[index + 1]?.item}
              />
            )}
            <BigButton
              iconOnly
              icon={<IconMinus />}
              label={`Retirer de la playlist\u00a0: ${item.title}`}
              onClick={() => remove.mutate({ id, uri: item.uri })}
            />
          </>
        )
      }
    />
  );

  return (
    <CollectionLayout
      title={collection.title}
      detail={`${PLAYLIST_LABELS[kind]} · ${counted(tracks.length, 'titre')}`}
      picture={<Cover entry={collection} />}
      items={tracks.map(({ item }) => item)}
      among={among}
      actions={
        reads &&
        kind === 'own' && (
          <>
            <BigButton
              iconOnly
              icon={<IconPencil />}
              label="Renommer la playlist"
              onClick={() => open((close) => <PlaylistForm playlist={playlist} onClose={close} />)}
            />
            <BigButton
              iconOnly
              icon={<IconTrash />}
              label="Supprimer la playlist"
              onClick={() => open((close) => <DeleteDialog playlist={playlist} onClose={close} />)}
            />
          </>
        )
      }
      notice={
        removed && (
          <Message role="status" emoji="🍂" tone="sun" title="Titre retiré">
            <BigButton
              icon={<IconArrowBackUp />}
              label="Annuler"
              onClick={() => putBack.mutate({ id, uri: removed })}
            />
          </Message>
        )
      }
      empty={
        <Message
          emoji="🎈"
          title="Cette playlist est vide"
          message="Ajoute des titres avec le bouton + à côté de chaque chanson."
        >
          <BigButton
            icon="🎵"
            label="Trouver des titres"
            tone="sky"
            onClick={() => void navigate(PATHS.discovery)}
          />
        </Message>
      }
      row={reads ? row : undefined}
    />
  );
}

export function PlaylistPage(): ReactNode {
  const { id = '' } = useParams();
  return (
    <QueryState
      query={useCall('playlists.open', { id })}
      errorTitle="Impossible de charger les morceaux de cette playlist"
      frame={withWayBack}
    >
      {(playlist) => <Contents {...playlist} />}
    </QueryState>
  );
}
