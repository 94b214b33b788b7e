import { Modal, Stack } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import type { ChildRequest } from '#shared/contract/discovery.ts';
import { useAction, useCall } from '../../core/queries.ts';
import { toast } from '../../core/toast.ts';
import { Loaded } from '../../ui/Loaded.tsx';
import { CandidateList, SongSearch } from '../../ui/RequestAnswers.tsx';

interface Props {
  request: ChildRequest;
  childName: string;
  onClose: () => void;
}

export function SongChoice({
  request: { id: requestId, text: asked },
  childName,
  onClose,
}: Props): ReactNode {
  const [text, setText] = useState(asked);
  const query = useCall('requests.candidates', { requestId, text });
  const approve = useAction('requests.approve', {
    onSuccess: () => toast.success(`Titre approuvé pour ${childName}`),
  });
  return (
    <Modal opened size="lg" title={`Approuver un titre pour ${childName}`} onClose={onClose}>
      <Stack gap="sm">
        <SongSearch initial={asked} onSearch={setText} />
        <Loaded query={query} errorTitle="Erreur de recherche">
          {(found) => (
            <CandidateList
              found={found}
              busy={approve.isPending}
              onApprove={(uri) => approve.mutate({ requestId, uri })}
            />
          )}
        </Loaded>
      </Stack>
    </Modal>
  );
}
