import { Button, Card, Group, NativeSelect, Stack, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router-dom';
import type { FamilyFavourite, Fan } from '#shared/playlists.ts';
import { counted } from '#shared/text.ts';
import { useCall } from '../../core/queries.ts';
import { useParent } from '../../core/session.ts';
import { EmptyState } from '../../ui/EmptyState.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { Page } from '../../ui/Page.tsx';
import { VirtualList } from '../../ui/VirtualList.tsx';
import { useChildren } from '../kit/useChildren.ts';
import { EntryActions } from '../entries/EntryActions.tsx';
import { EntryRow, LIST_HEIGHT, Note, ROW_HEIGHT } from '../entries/EntryRow.tsx';
import { refusalText } from '../entries/labels.ts';
import { matches } from '../kit/matches.ts';
import { SearchField } from '../kit/SearchField.tsx';

const EVERYONE = '';

function FanNote({ fan: { role, name, refusal } }: { fan: Fan }): ReactNode {
  if (refusal) return <Note color="orange">{`♥ ${name} · masqué\u00a0: ${refusalText(refusal)}`}</Note>;
  return <Note color={role === 'child' ? 'leaf' : 'blue'}>♥ {name}</Note>;
}

function Favourites({ favourites }: { favourites: FamilyFavourite[] }): ReactNode {
  const parentId = useParent()?.parentId;
  const children = useChildren().all;
  const [text, setText] = useState('');
  const [fanId, setFanId] = useState(EVERYONE);
  const shown = favourites.filter(
    ({ item, fans }) =>
      (fanId === EVERYONE || fans.some(({ id }) => id === fanId)) &&
      matches(text, [item.title, item.album, ...item.artists]),
  );
  const list = shown.map(({ item }) => item.uri);
  const choices = [
    { value: EVERYONE, label: 'Toute la famille' },
    ...children.map(({ id, name }) => ({ value: id, label: name })),
    ...(parentId ? [{ value: parentId, label: 'Mes favoris' }] : []),
  ];

  return (
    <Stack gap="sm">
      <Group gap="sm">
        <SearchField label="Rechercher dans les favoris" flex="1 1 14rem" value={text} onChange={setText} />
        <NativeSelect
          aria-label="Filtrer par enfant"
          data={choices}
          value={fanId}
          onChange={({ currentTarget }) => setFanId(currentTarget.value)}
        />
        <Text role="status" size="sm" c="dimmed" miw="4.5rem" ta="right">
          {counted(shown.length, 'favori')}
        </Text>
      </Group>
      {shown.length === 0 ? (
        <EmptyState emoji="🤷" title="Aucun favori ne correspond" />
      ) : (
        <VirtualList label="Favoris" rows={shown} rowHeight={ROW_HEIGHT} maxHeight={LIST_HEIGHT}>
          {({ item, fans }) => (
            <EntryRow
              entry={item}
              notes={fans.map((fan) => (
                <FanNote key={fan.id} fan={fan} />
              ))}
            >
              <EntryActions entry={item} among={{ list }} />
            </EntryRow>
          )}
        </VirtualList>
      )}
    </Stack>
  );
}

export function FavouritesPage(): ReactNode {
  return (
    <Page
      title="Favoris de la famille"
      description="Les coups de cœur de chacun, du plus récent au plus ancien."
    >
      <Card>
        <Loaded query={useCall('favourites.family')} errorTitle="Impossible de charger les favoris.">
          {(favourites) =>
            favourites.length === 0 ? (
              <EmptyState
                emoji="💚"
                title="Aucun favori pour le moment"
                message="Dès que l'un de vous touche le cœur d'un titre, celui-ci apparaît ici."
              >
                <Button component={Link} to="/search" variant="light">
                  Chercher un titre
                </Button>
              </EmptyState>
            ) : (
              <Favourites favourites={favourites} />
            )
          }
        </Loaded>
      </Card>
    </Page>
  );
}
