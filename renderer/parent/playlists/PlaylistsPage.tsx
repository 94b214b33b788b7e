import { Button, Card, Text } from '@mantine/core';
import { IconPlus, IconShieldHalfFilled } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { Link, useNavigate } from 'react-router-dom';
import type { ChildProfile } from '#shared/accounts.ts';
import type { Playlist } from '#shared/playlists.ts';
import { quoted } from '#shared/text.ts';
import { useCall } from '../../core/queries.ts';
import { EmptyState } from '../../ui/EmptyState.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { Page } from '../../ui/Page.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { PlaylistFiles } from '../folders/PlaylistFiles.tsx';
import { useChildren } from '../kit/useChildren.ts';
import { matches } from '../kit/matches.ts';
import { SearchField } from '../kit/SearchField.tsx';
import { AdditionsPanel } from './AdditionsPanel.tsx';
import { AddTracksDrawer } from './AddTracksDrawer.tsx';
import { PlaylistCards } from './PlaylistCards.tsx';
import { useLeftover } from '../kit/keptForms.ts';
import { playlistDrawer } from '../entries/usePlaylistForm.ts';
import { PlaylistDialog } from './PlaylistDialog.tsx';
import { useChildNames } from '../kit/useChildNames.ts';

const ERROR_TITLE = 'Impossible de charger les playlists';

interface GroupsProps {
  profiles: ChildProfile[];
  playlists: Playlist[];
  onCreate: (childIds: string[]) => void;
}

function ByChild({ profiles, playlists, onCreate }: GroupsProps): ReactNode {
  const namesOf = useChildNames();
  const [text, setText] = useState('');
  const [filling, setFilling] = useState<string | null>(null);
  const found = playlists.filter(({ collection, description, childIds }) =>
    matches(text, [collection.title, description, namesOf(childIds)]),
  );
  const unshared = found.filter(({ childIds }) => childIds.length === 0);
  const searching = text.trim() !== '';

  function group({ id, name, emoji }: ChildProfile): ReactNode {
    const theirs = found.filter(({ childIds }) => childIds.includes(id));
    if (searching && theirs.length === 0) return null;
    const approvals = (
      <Button
        component={Link}
        to={`/settings?section=approvals&child=${id}`}
        size="compact-sm"
        variant="subtle"
        leftSection={<IconShieldHalfFilled size="1rem" />}
      >
        Dossiers et émissions approuvés
      </Button>
    );
    return (
      <Panel key={id} title={`${emoji} ${name}`} actions={approvals}>
        {theirs.length > 0 ? (
          <PlaylistCards playlists={theirs} onAddTracks={setFilling} />
        ) : (
          <>
            <Text c="dimmed">{name} n'a pas encore de playlist.</Text>
            <Button variant="light" mr="auto" onClick={() => onCreate([id])}>
              Créer une playlist pour {name}
            </Button>
          </>
        )}
      </Panel>
    );
  }

  return (
    <>
      {playlists.length > 0 && (
        <SearchField label="Rechercher une playlist" value={text} onChange={setText} />
      )}
      {searching && found.length === 0 && (
        <EmptyState emoji="🤷" title={`Aucune playlist pour ${quoted(text.trim())}`} />
      )}
      {profiles.map(group)}
      {unshared.length > 0 && (
        <Panel title="Non partagées" description="Aucun enfant n'y a accès.">
          <PlaylistCards playlists={unshared} onAddTracks={setFilling} />
        </Panel>
      )}
      <AddTracksDrawer id={filling} onClose={() => setFilling(null)} />
    </>
  );
}

export function PlaylistsPage(): ReactNode {
  const navigate = useNavigate();
  const playlists = useCall('playlists.list');
  const children = useChildren();
  const childIds = children.all.map(({ id }) => id);
  const [creatingFor, create] = useState<string[] | null>(useLeftover(playlistDrawer) ? [] : null);
  const createButton = childIds.length > 0 && (
    <Button
      leftSection={<IconPlus size="1.1rem" />}
      onClick={() => create(childIds.length === 1 ? childIds : [])}
    >
      Créer une playlist
    </Button>
  );

  return (
    <Page
      title="Playlists partagées"
      description="Ce que vous y mettez est approuvé pour l'enfant, même au niveau strict. Les blocages et le filtre des titres explicites l'emportent. Au niveau strict, un titre sensible passe si vous l'ajoutez : il vous est alors signalé."
      actions={createButton}
    >
      <AdditionsPanel />
      {children.query.data?.length === 0 && (
        <Card>
          <EmptyState
            emoji="🧒"
            title="Aucun profil enfant"
            message="Une playlist se partage avec un ou plusieurs enfants."
          >
            <Button component={Link} to="/children">
              Ajouter un enfant
            </Button>
          </EmptyState>
        </Card>
      )}
      <Loaded query={children.query} errorTitle={ERROR_TITLE}>
        {() => (
          <Loaded query={playlists} errorTitle={ERROR_TITLE}>
            {(all) => <ByChild profiles={children.all} playlists={all} onCreate={create} />}
          </Loaded>
        )}
      </Loaded>
      <PlaylistFiles />
      {creatingFor && (
        <PlaylistDialog
          childIds={creatingFor}
          onSaved={(id) => void navigate(`/parent/playlists/${id}`)}
          onClose={() => create(null)}
        />
      )}
    </Page>
  );
}
