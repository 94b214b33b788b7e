import { SimpleGrid, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { Navigate, NavigationType, useNavigationType } from 'react-router-dom';
import { PickApprovals } from './PickApprovals.tsx';
import { useParent, useSession } from '../../core/session.ts';
import { Page } from '../../ui/Page.tsx';
import { PodcastProposal } from '../onboarding/PodcastProposal.tsx';
import { Counters } from './Counters.tsx';
import { Interruption } from './Interruption.tsx';
import { NoticeList } from './NoticeList.tsx';
import { ProfilePanel } from './ProfilePanel.tsx';
import { RecentChanges, RecentListens } from './Recent.tsx';
import { Shortcuts } from './Shortcuts.tsx';
import { Today } from './Today.tsx';
import { VigilancePanel } from './VigilancePanel.tsx';

export function Dashboard(): ReactNode {
  const parent = useParent();
  const visiting = useSession((session) => session.visiting);
  // Whoever clicked their way here, or comes from a kiosk in use, can finish setting up later.
  const chosen = useNavigationType() === NavigationType.Push || visiting;
  if (!parent) return null;
  if (!parent.onboardingCompleted && !chosen) return <Navigate to="/onboarding" replace />;
  return (
    <Page
      title="Tableau de bord"
      description={`Bonjour ${parent.firstName}\u00a0! Voici où en est la famille.`}
    >
      <Stack>
        <Interruption />
        <NoticeList />
        <Today />
        <PodcastProposal />
        <Counters />
        <Shortcuts />
        <PickApprovals />
        <SimpleGrid cols={{ base: 1, sm: 2 }}>
          <RecentListens />
          <Stack>
            <VigilancePanel />
            <ProfilePanel />
            <RecentChanges />
          </Stack>
        </SimpleGrid>
      </Stack>
    </Page>
  );
}
