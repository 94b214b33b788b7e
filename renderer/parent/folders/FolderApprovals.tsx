import { Checkbox, Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Uri } from '#shared/music.ts';
import { useCall } from '../../core/queries.ts';
import { useApprovals } from '../entries/useApprovals.ts';

function ChildApproval({ childId, name, uri }: { childId: string; name: string; uri: Uri }): ReactNode {
  const approvals = useApprovals(childId);
  return (
    <Checkbox
      label={`Approuvé pour ${name}`}
      disabled={!approvals.query.data}
      checked={approvals.has(uri)}
      onChange={({ currentTarget }) => approvals.set([uri], currentTarget.checked)}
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
