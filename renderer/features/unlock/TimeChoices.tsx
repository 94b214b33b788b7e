import { Button, Fieldset, Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { SLEEP_MINUTES } from '#shared/player.ts';
import type { SignedInChild } from '#shared/session.ts';
import { useAction, useCall } from '../../core/queries.ts';
import { showGrant, showWithdrawal, spokenEnd } from '../../ui/extraTime.ts';

const EXTRA_MINUTES = [15, 30, 60];

interface Props {
  child: SignedInChild;
  password: string;
  onDone: () => void;
}

/** What a parent decides about today's time, with the child still signed in. */
export function TimeChoices({ child: { childId, name }, password, onDone }: Props): ReactNode {
  const allowance = useCall('allowance.get').data;
  const grant = useAction('rules.grantTimeAtKiosk', { onSuccess: showGrant });
  const withdraw = useAction('rules.withdrawTimeAtKiosk', { onSuccess: showWithdrawal });
  const timer = useAction('rules.setSleepTimerAtKiosk');
  const busy = grant.isPending || withdraw.isPending || timer.isPending;
  const signed = { childId, password };
  const thenClose = { onSuccess: onDone };

  return (
    <>
      <Fieldset legend={`Du temps en plus pour ${name}, aujourd’hui`} disabled={busy} py="xs">
        <Group grow gap="xs">
          {EXTRA_MINUTES.map((minutes) => (
            <Button
              key={minutes}
              variant="light"
              onClick={() => grant.mutate({ ...signed, minutes }, thenClose)}
            >
              +{minutes} min
            </Button>
          ))}
        </Group>
        {allowance && (
          <Text size="sm" c="dimmed" mt={6}>
            {spokenEnd(allowance)}
          </Text>
        )}
        {allowance && allowance.extraMinutes > 0 && (
          <Button size="compact-sm" variant="subtle" onClick={() => withdraw.mutate(signed, thenClose)}>
            Retirer les {allowance.extraMinutes}&nbsp;min accordées
          </Button>
        )}
      </Fieldset>
      <Fieldset legend="Minuteur, puis silence jusqu’au matin" disabled={busy} py="xs">
        <Group gap="xs">
          {SLEEP_MINUTES.map((minutes) => (
            <Button
              key={minutes}
              flex={1}
              px={0}
              variant="default"
              aria-label={`Silence dans ${minutes} min`}
              onClick={() => timer.mutate({ ...signed, minutes }, thenClose)}
            >
              {minutes} min
            </Button>
          ))}
          {allowance?.sleepAt && (
            <Button
              variant="subtle"
              px="xs"
              onClick={() => timer.mutate({ ...signed, minutes: null }, thenClose)}
            >
              Lever le minuteur
            </Button>
          )}
        </Group>
      </Fieldset>
    </>
  );
}
