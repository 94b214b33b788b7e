import { Modal, Stack, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import type { OpenRequest } from '#shared/contract/discovery.ts';
import { useAction, useCall } from '../../core/queries.ts';
import { toast } from '../../core/toast.ts';
import { Loaded } from '../../ui/Loaded.tsx';
import { CandidateList, SongSearch } from '../../ui/RequestAnswers.tsx';
import { wishOf } from '../../ui/wishes.ts';
import { PlayButton } from '../entries/PlayButton.tsx';
import { warnOfSensitive } from '../entries/warnings.ts';

export function SongChoice({ request, onClose }: { request: OpenRequest; onClose: () => void }): ReactNode {
  const { id: requestId, childId, childName } = request;
  const [text, setText] = useState(request.text);
  const query = useCall('requests.candidates', { requestId, text }, { enabled: text !== '' });
  const approve = useAction('requests.approve', {
    onSuccess(_, { uri, whole }) {
      toast.success(`${whole ? 'Tout est' : 'Titre'} approuvé pour ${childName}`);
      const holder = whole && query.data?.offers.find(({ item }) => item.uri === uri)?.whole;
      warnOfSensitive([holder || uri], [childId]);
    },
  });
  return (
    <Modal opened size="xl" title={`${childName} demande ${wishOf(request)}`} onClose={onClose}>
      <Stack gap="sm">
        <SongSearch initial={request.text} onSearch={setText} />
        {text === '' ? (
          <Text c="dimmed">{childName} vous laisse choisir. Cherchez un titre ou un artiste.</Text>
        ) : (
          <Loaded query={query} errorTitle="Erreur de recherche">
            {(found) => (
              <CandidateList
                found={found}
                busy={approve.isPending}
                listenTo={(item) => <PlayButton entry={item} />}
                onApprove={({ item: { uri } }, whole) => approve.mutate({ requestId, uri, whole })}
              />
            )}
          </Loaded>
        )}
      </Stack>
    </Modal>
  );
}
