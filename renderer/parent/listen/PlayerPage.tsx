import { Button, Card, Grid, Stack } from '@mantine/core';
import { IconSearch } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useCall } from '../../core/queries.ts';
import { usePlayer } from '../../player/store.ts';
import { useShelf } from '../../player/useMusic.ts';
import { EmptyState } from '../../ui/EmptyState.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { Page } from '../../ui/Page.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { VirtualList } from '../../ui/VirtualList.tsx';
import { EntryActions } from '../entries/EntryActions.tsx';
import { EntryRow, ROW_HEIGHT } from '../entries/EntryRow.tsx';
import { FavouriteButton } from '../entries/FavouriteButton.tsx';
import { MusicBrowser } from '../entries/MusicBrowser.tsx';
import { NowPlaying } from './NowPlaying.tsx';
import { PlayButton } from '../entries/PlayButton.tsx';
import classes from './PlayerPage.module.css';
import { ResultList } from '../entries/ResultList.tsx';
import { SpotifyHint } from '../entries/SpotifyHint.tsx';

const PLAYLISTS_SHOWN = 5;

function Stage(): ReactNode {
  const item = usePlayer((player) => (player.status === 'idle' ? null : player.item));
  return (
    <Card component="section" aria-label="Titre en cours" mih="13rem" className={classes.stage}>
      {item ? (
        <NowPlaying item={item} />
      ) : (
        <EmptyState
          emoji="🎧"
          title="Aucun titre sélectionné"
          message="Lancez une playlist, un favori ou une recherche."
        />
      )}
    </Card>
  );
}

function MyPlaylists(): ReactNode {
  const shelf = useShelf('playlist');
  const all = (
    <Button component={Link} to="/parent/playlists" variant="subtle" size="compact-sm">
      Gérer les playlists
    </Button>
  );
  return (
    <Panel title="Mes Playlists" actions={all}>
      <ResultList
        label="Mes Playlists"
        results={{ ...shelf, entries: shelf.entries.slice(0, PLAYLISTS_SHOWN), loadMore: null }}
        errorTitle="Impossible de charger les playlists"
        empty={<EmptyState emoji="🎶" title="Aucune playlist pour le moment" />}
      >
        {(playlist) => (
          <EntryRow entry={playlist}>
            <PlayButton entry={playlist} />
          </EntryRow>
        )}
      </ResultList>
    </Panel>
  );
}

function MyFavourites(): ReactNode {
  return (
    <Panel title="Mes Favoris">
      <Loaded query={useCall('favourites.list')} errorTitle="Impossible de charger les favoris.">
        {({ items }) => {
          const list = items.map(({ uri }) => uri);
          return items.length === 0 ? (
            <EmptyState
              emoji="💚"
              title="Aucun favori pour le moment"
              message="Le cœur d'un titre le range ici."
            />
          ) : (
            <VirtualList label="Mes Favoris" rows={items} rowHeight={ROW_HEIGHT} maxHeight="18rem">
              {(item) => (
                <EntryRow entry={item}>
                  <FavouriteButton item={item} />
                  <PlayButton entry={item} among={{ list }} />
                </EntryRow>
              )}
            </VirtualList>
          );
        }}
      </Loaded>
    </Panel>
  );
}

export function PlayerPage(): ReactNode {
  const search = (
    <Button component={Link} to="/parent/search" variant="default" leftSection={<IconSearch size="1.1rem" />}>
      Rechercher
    </Button>
  );
  return (
    <Page
      title="Lecteur Musical"
      description="Votre écoute à vous, sans filtre ni limite de temps."
      actions={search}
    >
      <SpotifyHint />
      <Grid>
        <Grid.Col span={{ base: 12, lg: 7 }}>
          <Stack>
            <Card component="section" aria-label="Recherche">
              <MusicBrowser actions={(entry, among) => <EntryActions entry={entry} among={among} />} />
            </Card>
            <MyPlaylists />
          </Stack>
        </Grid.Col>
        <Grid.Col span={{ base: 12, lg: 5 }}>
          <Stack>
            <Stage />
            <MyFavourites />
          </Stack>
        </Grid.Col>
      </Grid>
    </Page>
  );
}
