import { IconPlayerPlayFilled } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useAction, useCall } from '../../core/queries.ts';
import { command } from '../../player/store.ts';
import { BigButton } from '../kit/BigButton.tsx';
import { RequestMessage } from './RequestMessage.tsx';

/** What parents answered, until the child has seen it. Extra time speaks for itself. */
export function Answers(): ReactNode {
  const requests = useCall('requests.mine').data ?? [];
  const dismiss = useAction('requests.dismiss');
  const answered = requests.filter(
    ({ kind, answer }) => answer !== 'waiting' && (answer === 'no' || kind !== 'time'),
  );
  return answered.map(({ item, ...request }) => (
    <RequestMessage key={request.id} request={request}>
      {item && (
        <BigButton
          icon={<IconPlayerPlayFilled />}
          label="Lire"
          name={`Lire ${item.title}`}
          tone="leaf"
          onClick={() => command('player.play', { uri: item.uri })}
        />
      )}
      <BigButton icon="👍" label="D’accord" onClick={() => dismiss.mutate({ requestId: request.id })} />
    </RequestMessage>
  ));
}
