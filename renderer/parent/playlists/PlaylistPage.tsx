import { Alert, Button, Card, Group, Stack, Text, Title } from '@mantine/core';
import {
  IconArrowLeft,
  IconChecks,
  IconPencil,
  IconPlayerPlayFilled,
  IconPlus,
  IconTrash,
} from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { Link, useParams } from 'react-router-dom';
import { MINUTE } from '#shared/calendar.ts';
import { hasCode } from '#shared/errors.ts';
import type { PlaylistDetail } from '#shared/playlists.ts';
import { counted } from '#shared/text.ts';
import { useAction, useCall } from '../../core/queries.ts';
import { command } from '../../player/store.ts';
import { Cover } from '../../ui/Cover.tsx';
import { EmptyState } from '../../ui/EmptyState.tsx';
import { spokenLength } from '../../ui/format.ts';
import { Loaded } from '../../ui/Loaded.tsx';
import { refusalText } from '../entries/labels.ts';
import { useVerdicts } from '../entries/useVerdicts.ts';
import { sensitiveText, sensitiveTitle } from '../entries/verdictWords.ts';
import { AddTracksDrawer } from './AddTracksDrawer.tsx';
import { useLeftover } from '../kit/keptForms.ts';
import { playlistDrawer } from '../entries/usePlaylistForm.ts';
import { PlaylistDialog } from './PlaylistDialog.tsx';
import { TrackList } from './TrackList.tsx';
import { useChildNames } from '../kit/useChildNames.ts';
import { useDeletePlaylist } from './useDeletePlaylist.tsx';

function Heading({
  playlist,
  onAddTracks,
}: {
  playlist: PlaylistDetail;
  onAddTracks: () => void;
}): ReactNode {
  const { collection, description, childIds, ownerChildId, tracks } = playlist;
  const names = useChildNames()(childIds);
  const confirmDeletion = useDeletePlaylist(playlist);
  const [editing, setEditing] = useState(useLeftover(playlistDrawer, playlist.id) !== undefined);
  const lengthMs = tracks.reduce((sum, { item }) => sum + item.durationMs, 0);
  const whose = ownerChildId ? `Créée par ${names}` : names ? `Pour ${names}` : 'Non partagée';
  const facts = [whose, counted(tracks.length, 'titre'), lengthMs >= MINUTE && spokenLength(lengthMs)];

  return (
    <Group gap="lg" wrap="nowrap">
      <Cover entry={collection} size={128} />
      <Stack gap={2} miw={0} style={{ overflowWrap: 'anywhere' }}>
        <Title order={1} size="h2">
          {collection.title}
        </Title>
        <Text c="dimmed">{description}</Text>
        <Text size="sm" fw={700}>
          {facts.filter(Boolean).join(' · ')}
        </Text>
        <Group gap="xs" mt={6}>
          <Button leftSection={<IconPlus size="1.1rem" />} onClick={onAddTracks}>
            Ajouter des titres
          </Button>
          <Button
            variant="default"
            leftSection={<IconPlayerPlayFilled size="1rem" />}
            disabled={!tracks.some(({ item }) => item.available)}
            onClick={() => command('player.play', { from: collection.uri })}
          >
            Lire la playlist
          </Button>
          <Button variant="default" leftSection={<IconPencil size="1rem" />} onClick={() => setEditing(true)}>
            Modifier
          </Button>
          <Button
            variant="subtle"
            color="red"
            leftSection={<IconTrash size="1rem" />}
            onClick={confirmDeletion}
          >
            Supprimer
          </Button>
        </Group>
      </Stack>
      {editing && (
        <PlaylistDialog
          playlist={playlist}
          onSaved={() => setEditing(false)}
          onClose={() => setEditing(false)}
        />
      )}
    </Group>
  );
}

function Details({ playlist }: { playlist: PlaylistDetail }): ReactNode {
  const { id, tracks, heldBack } = playlist;
  const namesOf = useChildNames();
  const verdicts = useVerdicts(playlist.collection.uri).data ?? [];
  const [filling, setFilling] = useState(false);
  const approve = useAction('playlists.approve', { errorTitle: "Impossible d'approuver les titres" });
  const uris = tracks.filter(({ approved }) => !approved).map(({ item }) => item.uri);
  return (
    <>
      <Heading playlist={playlist} onAddTracks={() => setFilling(true)} />
      {heldBack.map(({ childId, refusal }) => (
        <Alert key={childId} color="orange" title={`Son nom cache cette playlist à ${namesOf([childId])}`}>
          {refusalText(refusal)}. Renommez-la pour qu'elle apparaisse.
        </Alert>
      ))}
      {verdicts.map(
        ({ childId, sensitive }) =>
          sensitive.length > 0 && (
            <Alert
              key={childId}
              role="note"
              color="orange"
              title={sensitiveTitle(namesOf([childId]), sensitive)}
            >
              {sensitiveText(sensitive)}
            </Alert>
          ),
      )}
      <Card padding="sm">
        {uris.length > 1 && (
          <Button
            variant="light"
            size="xs"
            ml="auto"
            mb="xs"
            leftSection={<IconChecks size="1rem" />}
            onClick={() => approve.mutate({ id, uris })}
          >
            Approuver les {uris.length} ajouts
          </Button>
        )}
        {tracks.length > 0 ? (
          <TrackList playlist={playlist} />
        ) : (
          <EmptyState
            emoji="🎵"
            title="Cette playlist est vide"
            message="Ajoutez des titres un à un, ou d'un coup un album, un dossier ou une playlist Spotify."
          />
        )}
      </Card>
      <AddTracksDrawer id={filling ? id : null} onClose={() => setFilling(false)} />
    </>
  );
}

export function PlaylistPage(): ReactNode {
  const { id = '' } = useParams();
  const playlist = useCall('playlists.get', { id });
  return (
    <Stack>
      <Button
        component={Link}
        to="/parent/playlists"
        variant="subtle"
        size="compact-sm"
        mr="auto"
        leftSection={<IconArrowLeft size="1rem" />}
      >
        Toutes les playlists
      </Button>
      {hasCode(playlist.error, 'NOT_FOUND') ? (
        <EmptyState emoji="🔎" title="Playlist introuvable" message="Elle a peut-être été supprimée." />
      ) : (
        <Loaded query={playlist} errorTitle="Impossible de charger la playlist">
          {(loaded) => <Details playlist={loaded} />}
        </Loaded>
      )}
    </Stack>
  );
}
