import { Button, Group, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import type { OpenRequest } from '#shared/contract/discovery.ts';
import { useAction } from '../../core/queries.ts';
import { showGrant } from '../../ui/extraTime.ts';
import { timeAgo } from '../../ui/format.ts';
import { MinuteButtons } from '../../ui/RequestAnswers.tsx';
import { wishOf } from '../../ui/wishes.ts';
import { SongChoice } from './SongChoice.tsx';

/** One request, with every answer that a parent can give it. `now` is when it was read. */
export function RequestRow({ request, now }: { request: OpenRequest; now?: number }): ReactNode {
  const { id: requestId, kind, answer, askedAt, childId, childName, childEmoji } = request;
  const [drawnAt] = useState(Date.now);
  const [choosing, setChoosing] = useState(false);
  const grant = useAction('rules.grantTime', { onSuccess: showGrant });
  const postpone = useAction('requests.postpone');
  const decline = useAction('requests.decline');
  const wish = `${childName} demande ${wishOf(request)}`;
  return (
    <Group role="group" aria-label={wish} gap="xs">
      <Text aria-hidden fz="1.75rem">
        {childEmoji}
      </Text>
      <div style={{ flex: '1 1 12rem', overflowWrap: 'anywhere' }}>
        <Text fw={700}>{wish}</Text>
        <Text size="sm" c="dimmed">
          {timeAgo(askedAt, now ?? drawnAt)}
          {answer === 'later' && ' · Remis à plus tard'}
        </Text>
      </div>
      {kind === 'time' ? (
        <MinuteButtons busy={grant.isPending} onGrant={(minutes) => grant.mutate({ childId, minutes })} />
      ) : (
        <Button onClick={() => setChoosing(true)}>Écouter et choisir</Button>
      )}
      {kind !== 'time' && answer === 'waiting' && (
        <Button variant="default" onClick={() => postpone.mutate({ requestId })}>
          Plus tard
        </Button>
      )}
      <Button variant="default" onClick={() => decline.mutate({ requestId })}>
        Refuser
      </Button>
      {choosing && <SongChoice request={request} onClose={() => setChoosing(false)} />}
    </Group>
  );
}
