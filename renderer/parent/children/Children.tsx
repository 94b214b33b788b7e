import { Button, Card, SimpleGrid } from '@mantine/core';
import { IconUserPlus } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { useSearchParams } from 'react-router-dom';
import { useCall } from '../../core/queries.ts';
import { EmptyState } from '../../ui/EmptyState.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { Page } from '../../ui/Page.tsx';
import { useLeftover } from '../kit/keptForms.ts';
import { AddChildDialog, addChildDrawer } from './AddChildDialog.tsx';
import { ChildCard } from './ChildCard.tsx';

export function Children(): ReactNode {
  const onboarding = useSearchParams()[0].get('onboarding') === 'true';
  const [adding, setAdding] = useState(useLeftover(addChildDrawer) !== undefined || onboarding);
  const children = useCall('children.list');
  const rules = useCall('rules.get');

  return (
    <Page
      title="Profils enfants"
      description="Chacun a son avatar, son code, ses règles et sa musique."
      actions={
        <Button leftSection={<IconUserPlus size="1.125rem" />} onClick={() => setAdding(true)}>
          Ajouter un enfant
        </Button>
      }
    >
      <Loaded query={children} errorTitle="Impossible de charger les profils enfants.">
        {(list) =>
          list.length === 0 ? (
            <Card>
              <EmptyState
                emoji="🧸"
                title="Aucun profil enfant"
                message="Ajoutez votre premier enfant : un prénom, un avatar et un code suffisent."
              />
            </Card>
          ) : (
            <SimpleGrid cols={{ base: 1, md: 2 }}>
              {list.map((child) => (
                <ChildCard
                  key={child.id}
                  child={child}
                  rules={rules.data?.children.find(({ childId }) => childId === child.id)?.rules}
                />
              ))}
            </SimpleGrid>
          )
        }
      </Loaded>
      {adding && !children.isPending && (
        <AddChildDialog siblings={children.data ?? []} onClose={() => setAdding(false)} />
      )}
    </Page>
  );
}
