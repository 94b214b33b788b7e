import { Button, Group, Radio, Stack, Text } from '@mantine/core';
import { modals } from '@mantine/modals';
import { IconPlus } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { type Entry, isItem } from '#shared/music.ts';
import { counted } from '#shared/text.ts';
import { useCall } from '../../core/queries.ts';
import { EmptyState } from '../../ui/EmptyState.tsx';
import { Form } from '../../ui/Form.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { EntryRow } from './EntryRow.tsx';
import { COPIED_ONCE } from './playlistLabels.ts';
import { PlaylistFields } from './PlaylistFields.tsx';
import { useAddToPlaylist } from './useAddToPlaylist.ts';
import { useChildNames } from '../kit/useChildNames.ts';
import { usePlaylistForm } from './usePlaylistForm.ts';

function NewPlaylist({ onSaved, onBack }: { onSaved: (id: string) => void; onBack: () => void }): ReactNode {
  const { form, onSubmit, pending } = usePlaylistForm({ onSaved });
  return (
    <Form onSubmit={onSubmit}>
      <PlaylistFields form={form} />
      <Group justify="flex-end" gap="xs">
        <Button variant="default" onClick={onBack}>
          Retour
        </Button>
        <Button type="submit" loading={pending}>
          Créer
        </Button>
      </Group>
    </Form>
  );
}

function AddToPlaylist({ entry }: { entry: Entry }): ReactNode {
  const playlists = useCall('playlists.list');
  const namesOf = useChildNames();
  const { add, pending } = useAddToPlaylist();
  const [chosenId, choose] = useState<string | null>(null);
  const [creating, setCreating] = useState(false);
  const shared =
    playlists.data?.filter(({ ownerChildId, collection }) => !ownerChildId && collection.uri !== entry.uri) ??
    [];
  const chosen = shared.find(({ id }) => id === chosenId);

  if (creating) {
    const onSaved = (id: string): void => {
      choose(id);
      setCreating(false);
    };
    return <NewPlaylist onSaved={onSaved} onBack={() => setCreating(false)} />;
  }
  return (
    <Stack>
      <EntryRow entry={entry} />
      <Loaded query={playlists} errorTitle="Impossible de charger les playlists">
        {() =>
          shared.length === 0 ? (
            <EmptyState emoji="🎶" title="Aucune playlist disponible" />
          ) : (
            <Radio.Group label="Playlist" value={chosenId} onChange={choose}>
              <Stack gap="sm" mt="xs" p={2} mah="40vh" style={{ overflowY: 'auto' }}>
                {shared.map(({ id, collection, childIds }) => (
                  <Radio
                    key={id}
                    value={id}
                    label={`${collection.emoji} ${collection.title}`}
                    description={[namesOf(childIds), counted(collection.total ?? 0, 'titre')]
                      .filter(Boolean)
                      .join(' · ')}
                  />
                ))}
              </Stack>
            </Radio.Group>
          )
        }
      </Loaded>
      {!isItem(entry) && (
        <Text size="xs" c="dimmed">
          {COPIED_ONCE}
        </Text>
      )}
      <Group gap="xs">
        <Button
          variant="subtle"
          mr="auto"
          px="xs"
          leftSection={<IconPlus size="1rem" />}
          onClick={() => setCreating(true)}
        >
          Nouvelle playlist
        </Button>
        <Button variant="default" onClick={modals.closeAll}>
          Annuler
        </Button>
        <Button
          disabled={!chosen}
          loading={pending}
          onClick={() => chosen && add(entry, chosen, modals.closeAll)}
        >
          Ajouter
        </Button>
      </Group>
    </Stack>
  );
}

export function openAddToPlaylist(entry: Entry): void {
  modals.open({
    title: 'Ajouter à une playlist',
    size: '32rem',
    closeOnClickOutside: false,
    children: <AddToPlaylist entry={entry} />,
  });
}
