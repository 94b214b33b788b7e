import { Checkbox, Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Uri } from '#shared/music.ts';
import { useAction, useCall } from '../../core/queries.ts';

function ChildApproval({ childId, name, uri }: { childId: string; name: string; uri: Uri }): ReactNode {
  const approvals = useCall('rules.approvals', { childId });
  const approve = useAction('rules.approve', { errorTitle: "Impossible d'approuver ce dossier" });
  const withdraw = useAction('rules.withdrawApproval', { errorTitle: "Impossible de retirer l'approbation" });
  return (
    <Checkbox
      label={`Approuvé pour ${name}`}
      disabled={!approvals.data}
      checked={approvals.data?.some((entry) => entry.uri === uri) ?? false}
      onChange={({ currentTarget }) =>
        (currentTarget.checked ? approve : withdraw).mutate({ childId, uris: [uri] })
      }
    />
  );
}

/** Without this, a parent adds a children's folder and wonders why a child at the strict level sees none of it. */
export function FolderApprovals({ uri }: { uri: Uri }): ReactNode {
  const rules = useCall('rules.get').data?.children ?? [];
  const strict = useCall('children.list').data?.filter(({ id }) =>
    rules.some((child) => child.childId === id && child.rules.filterLevel === 'strict'),
  );
  if (!strict?.length) return null;
  return (
    <Group>
      {strict.map(({ id, name }) => (
        <ChildApproval key={id} childId={id} name={name} uri={uri} />
      ))}
      <Text size="xs" c="dimmed">
        Nécessaire au niveau strict. L'approbation couvre aussi ce que vous ajouterez à ce dossier, sauf ce
        que le niveau renforcé écarte.
      </Text>
    </Group>
  );
}
