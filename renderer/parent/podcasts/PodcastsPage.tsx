import type { ReactNode } from 'react';
import { Page } from '../../ui/Page.tsx';
import { AddPodcastPanel } from './add/AddPodcastPanel.tsx';
import { DiskCap } from './DiskCap.tsx';
import { SubscriptionsPanel } from './SubscriptionsPanel.tsx';

export function PodcastsPage(): ReactNode {
  return (
    <Page
      title="Podcasts"
      description="Des histoires gratuites et sans compte, qui s’écoutent aussi sans Internet."
    >
      <SubscriptionsPanel />
      <AddPodcastPanel />
      <DiskCap />
    </Page>
  );
}
