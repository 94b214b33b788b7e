import { Badge, Button, Group, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import type { ReactNode } from 'react';
import { useCall } from '../../core/queries.ts';
import { toast } from '../../core/toast.ts';
import { Loaded } from '../../ui/Loaded.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { useLeftover } from '../kit/keptForms.ts';
import { MusicalProfileForm, profileDrawer } from '../onboarding/MusicalProfileForm.tsx';

export function ProfilePanel(): ReactNode {
  const [editing, { open, close }] = useDisclosure(useLeftover(profileDrawer) !== undefined);
  function onSaved(): void {
    close();
    toast.success('Profil musical enregistré');
  }
  return (
    <Panel
      title="Profil musical"
      description="Pour leur faire découvrir ce que vous écoutiez à leur âge."
      actions={
        <Button size="xs" variant="subtle" onClick={open}>
          Modifier
        </Button>
      }
    >
      <Loaded query={useCall('profile.get')} errorTitle="Impossible de charger votre profil">
        {({ parentType, birthDate, preferredStyles }) =>
          birthDate === null || preferredStyles.length === 0 ? (
            <Text size="sm">Votre profil est à compléter.</Text>
          ) : (
            <Group gap="xs">
              <Text size="sm" fw={700}>
                {parentType === 'papa' ? 'Papa, né' : 'Maman, née'} en {birthDate.slice(0, 4)}
              </Text>
              {preferredStyles.map((style) => (
                <Badge key={style}>{style}</Badge>
              ))}
            </Group>
          )
        }
      </Loaded>
      {editing && <MusicalProfileForm submitLabel="Enregistrer" onSaved={onSaved} onClose={close} />}
    </Panel>
  );
}
