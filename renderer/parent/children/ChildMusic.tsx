import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link, Navigate, useParams } from 'react-router-dom';
import { ofName } from '#shared/text.ts';
import { useCall } from '../../core/queries.ts';
import { Loaded } from '../../ui/Loaded.tsx';
import { Loading } from '../../ui/Loading.tsx';
import { Page } from '../../ui/Page.tsx';
import { FoldersPanel } from '../folders/FoldersPanel.tsx';
import { PodcastProposal } from '../onboarding/PodcastProposal.tsx';
import { ApprovalsPanel } from '../playlists/ApprovalsPanel.tsx';

/** Where adding a child ends: what they may hear. */
export function ChildMusic(): ReactNode {
  const { childId } = useParams();
  const children = useCall('children.list');

  return (
    <Loaded query={children} errorTitle="Impossible de charger les détails de l'enfant.">
      {(list) => {
        const child = list.find(({ id }) => id === childId);
        if (!child) return children.isFetching ? <Loading /> : <Navigate to="/children" replace />;
        return (
          <Page
            title={`La musique ${ofName(child.name)}`}
            description="Les comptines de Ritournelle sont approuvées dès le départ. Complétez si vous le souhaitez, puis lancez l’espace enfant."
            actions={
              <Button component={Link} to="/children" variant="default">
                Terminer
              </Button>
            }
          >
            <PodcastProposal />
            <ApprovalsPanel childId={child.id} />
            <FoldersPanel />
          </Page>
        );
      }}
    </Loaded>
  );
}
