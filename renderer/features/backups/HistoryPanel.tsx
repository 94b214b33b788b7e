import { Button, Group, NativeSelect, Text } from '@mantine/core';
import { modals } from '@mantine/modals';
import type { ReactNode } from 'react';
import type { HistoryDays } from '#shared/contract/safekeeping.ts';
import { ofName } from '#shared/text.ts';
import { useAction, useCall } from '../../core/queries.ts';
import { toast } from '../../core/toast.ts';
import { Panel } from '../../ui/Panel.tsx';

const CHOICES: HistoryDays[] = [90, 365, 730, null];

export function HistoryPanel({ days }: { days: HistoryDays }): ReactNode {
  const children = useCall('children.list');
  const keep = useAction('history.keep', {
    onSuccess: () => toast.success('Durée de conservation enregistrée'),
  });
  const erase = useAction('history.erase', { onSuccess: () => toast.success('Historique effacé') });

  function confirmErasing(childId: string, name: string): void {
    modals.openConfirmModal({
      title: `Effacer l’historique ${ofName(name)}\u00a0?`,
      children: (
        <Text size="sm">
          Ses écoutes et ses statistiques seront effacées. Ses favoris, ses playlists et le temps écouté
          aujourd’hui restent. Les sauvegardes gardent cet historique jusqu’à leur remplacement.
        </Text>
      ),
      labels: { confirm: 'Effacer', cancel: 'Annuler' },
      confirmProps: { color: 'red' },
      onConfirm: () => erase.mutate({ childId }),
    });
  }

  return (
    <Panel
      title="Historique d’écoute"
      description="Les jours sans écoute ne comptent pas. Le plus ancien est effacé après la sauvegarde du jour."
    >
      <NativeSelect
        label="Conserver"
        maw="22rem"
        value={String(days)}
        data={CHOICES.map((choice) => ({
          value: String(choice),
          label: choice ? `Les ${choice} derniers jours d’écoute` : 'Tout l’historique',
        }))}
        onChange={({ currentTarget }) => keep.mutate({ days: CHOICES[currentTarget.selectedIndex] ?? null })}
      />
      <Group gap="xs">
        {children.data?.map(({ id: childId, name }) => (
          <Button
            key={childId}
            variant="default"
            disabled={erase.isPending}
            onClick={() => confirmErasing(childId, name)}
          >
            Effacer l’historique {ofName(name)}
          </Button>
        ))}
      </Group>
    </Panel>
  );
}
