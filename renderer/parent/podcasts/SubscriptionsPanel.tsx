import { Button } from '@mantine/core';
import { IconFileExport } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { counted } from '#shared/text.ts';
import { useAction, useCall } from '../../core/queries.ts';
import { toast } from '../../core/toast.ts';
import { EmptyState } from '../../ui/EmptyState.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { Rows } from '../kit/Rows.tsx';
import { SubscriptionRow } from './SubscriptionRow.tsx';

export function SubscriptionsPanel(): ReactNode {
  const list = useCall('podcasts.list');
  const exportAll = useAction('podcasts.exportOpml', {
    errorTitle: 'Impossible d’exporter les abonnements',
    onSuccess: (saved) =>
      saved && toast.success(counted(saved.shows, 'podcast exporté', 'podcasts exportés')),
  });
  return (
    <Panel
      title="Vos podcasts"
      description="Un enfant n’a que les podcasts que vous lui donnez, quel que soit son niveau de filtrage."
      actions={
        Boolean(list.data?.length) && (
          <Button
            variant="default"
            leftSection={<IconFileExport size="1.125rem" aria-hidden />}
            onClick={() => exportAll.mutate()}
          >
            Exporter (OPML)
          </Button>
        )
      }
    >
      <Loaded query={list} errorTitle="Impossible de charger vos podcasts">
        {(subscriptions) =>
          subscriptions.length === 0 ? (
            <EmptyState
              emoji="📻"
              title="Aucun podcast pour le moment"
              message="Choisissez-en un ci-dessous."
            />
          ) : (
            <Rows label="Abonnements">
              {subscriptions.map((subscription) => (
                <SubscriptionRow key={subscription.show.uri} subscription={subscription} />
              ))}
            </Rows>
          )
        }
      </Loaded>
    </Panel>
  );
}
