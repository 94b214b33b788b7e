import { Button, Group, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { MINUTE } from '#shared/calendar.ts';
import { quoted } from '#shared/text.ts';
import { useAction, useCall } from '../../core/queries.ts';
import { showGrant } from '../../ui/extraTime.ts';
import { timeAgo } from '../../ui/format.ts';
import { Loaded } from '../../ui/Loaded.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { MinuteButtons } from '../../ui/RequestAnswers.tsx';
import { SongChoice } from './SongChoice.tsx';

/** What the children are waiting for. Absent when nobody is. */
export function RequestsPanel(): ReactNode {
  const query = useCall('requests.waiting', undefined, { refetchInterval: MINUTE });
  const [choosingFor, setChoosingFor] = useState<number | null>(null);
  const grant = useAction('rules.grantTime', {
    onSuccess: showGrant,
  });
  const decline = useAction('requests.decline');
  if (query.isPending || query.data?.length === 0) return null;

  const song = query.data?.find(({ id }) => id === choosingFor);
  return (
    <Panel title="Demandes des enfants">
      <Loaded query={query} errorTitle="Impossible de charger les demandes">
        {(requests) =>
          requests.map(({ id, kind, text, askedAt, childId, childName, childEmoji }) => {
            const wish = `${childName} demande ${kind === 'time' ? 'plus de temps' : quoted(text)}`;
            return (
              <Group key={id} role="group" aria-label={wish} gap="xs">
                <Text aria-hidden fz="1.75rem">
                  {childEmoji}
                </Text>
                <div style={{ flex: '1 1 12rem', overflowWrap: 'anywhere' }}>
                  <Text fw={700}>{wish}</Text>
                  <Text size="sm" c="dimmed">
                    {timeAgo(askedAt, query.dataUpdatedAt)}
                  </Text>
                </div>
                {kind === 'time' ? (
                  <MinuteButtons
                    busy={grant.isPending}
                    onGrant={(minutes) => grant.mutate({ childId, minutes })}
                  />
                ) : (
                  <Button onClick={() => setChoosingFor(id)}>Choisir le titre</Button>
                )}
                <Button variant="default" onClick={() => decline.mutate({ requestId: id })}>
                  Refuser
                </Button>
              </Group>
            );
          })
        }
      </Loaded>
      {song && <SongChoice request={song} childName={song.childName} onClose={() => setChoosingFor(null)} />}
    </Panel>
  );
}
