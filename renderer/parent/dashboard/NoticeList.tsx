import { Alert, Button, Group, Stack } from '@mantine/core';
import { IconAlertTriangle, IconInfoCircle } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { quoted } from '#shared/text.ts';
import { useAction, useCall } from '../../core/queries.ts';
import { toast } from '../../core/toast.ts';
import { Loaded } from '../../ui/Loaded.tsx';

function AcceptClockButton(): ReactNode {
  const accept = useAction('rules.acceptClock', {
    onSuccess: () => toast.success('Nouvelle heure acceptée'),
  });
  return (
    <Button size="xs" variant="default" loading={accept.isPending} onClick={() => accept.mutate()}>
      Accepter la nouvelle heure
    </Button>
  );
}

export function NoticeList(): ReactNode {
  const dismiss = useAction('notices.dismiss');
  return (
    <Loaded
      query={useCall('notices.list', undefined, { staleTime: 0 })}
      errorTitle="Impossible de charger les alertes"
    >
      {(notices) =>
        notices.length > 0 && (
          <Stack component="section" aria-label="Alertes" gap="xs">
            {notices.map(({ key, level, title, message, action, postedAt }) => (
              <Alert
                key={key}
                role="group"
                title={title}
                radius="lg"
                py="sm"
                color={level === 'warning' ? 'orange' : 'blue'}
                icon={level === 'warning' ? <IconAlertTriangle /> : <IconInfoCircle />}
                withCloseButton={postedAt !== null}
                closeButtonLabel={`Masquer ${quoted(title)}`}
                onClose={() => dismiss.mutate({ key })}
              >
                <Group justify="space-between" gap="xs">
                  <span style={{ flex: '1 1 20rem' }}>{message}</span>
                  {key === 'clock' && <AcceptClockButton />}
                  {action && (
                    <Button component={Link} to={action.route} size="xs" variant="default">
                      {action.label}
                    </Button>
                  )}
                </Group>
              </Alert>
            ))}
          </Stack>
        )
      }
    </Loaded>
  );
}
