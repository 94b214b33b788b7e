import { Badge, Button, Group, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import type { ChildProfile } from '#shared/accounts.ts';
import { SECOND } from '#shared/calendar.ts';
import { REFUSAL_LABELS } from '#shared/rules.ts';
import { useCall } from '../../core/queries.ts';
import { Cover } from '../../ui/Cover.tsx';
import { creditOf } from '../../ui/format.ts';
import { Loaded } from '../../ui/Loaded.tsx';
import { BlockButtons } from '../entries/BlockButtons.tsx';
import { PlayButton } from '../entries/PlayButton.tsx';
import { Row, Rows } from '../kit/Rows.tsx';

const SHOWN_AT_FIRST = 3;

/** What a child heard today for the first time, for a parent to hear in turn, or block. */
export function NewToday({ child }: { child: ChildProfile }): ReactNode {
  const query = useCall(
    'history.newToday',
    { childId: child.id },
    { staleTime: 0, refetchInterval: 30 * SECOND },
  );
  const [whole, setWhole] = useState(false);
  if (query.isPending) return null;
  return (
    <Loaded query={query} errorTitle="Impossible de charger les nouveautés du jour">
      {(plays) => (
        <div>
          <Text size="sm" fw={700}>
            {plays.length === 0 ? 'Rien de nouveau aujourd’hui' : 'Nouveau aujourd’hui'}
          </Text>
          <Rows label={`Nouveau aujourd’hui pour ${child.name}`}>
            {plays.slice(0, whole ? undefined : SHOWN_AT_FIRST).map(
              ({ id, entry, refusal }) =>
                entry && (
                  <Row
                    key={id}
                    lead={<Cover entry={entry} size={36} />}
                    title={entry.title}
                    detail={creditOf(entry)}
                  >
                    <Group gap="xs">
                      <PlayButton entry={entry} />
                      {refusal ? (
                        <Badge color="orange">{REFUSAL_LABELS[refusal.reason]}</Badge>
                      ) : (
                        <BlockButtons entry={entry} child={child} />
                      )}
                    </Group>
                  </Row>
                ),
            )}
          </Rows>
          {!whole && plays.length > SHOWN_AT_FIRST && (
            <Button size="compact-xs" variant="subtle" onClick={() => setWhole(true)}>
              Voir les {plays.length}
            </Button>
          )}
        </div>
      )}
    </Loaded>
  );
}
