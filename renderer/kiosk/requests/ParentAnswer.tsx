import { Button, Card, Group, Stack, Text } from '@mantine/core';
import { useForm } from '@mantine/form';
import { type ReactNode, useState } from 'react';
import type { Candidates, ChildRequest } from '#shared/contract/discovery.ts';
import { useAction } from '../../core/queries.ts';
import { useChild } from '../../core/session.ts';
import { showGrant } from '../../ui/extraTime.ts';
import { GuardedPasswordField, type PasswordFieldProps } from '../../ui/PasswordField.tsx';
import { CandidateList, EXTRA_MINUTES, MinuteButtons, SongSearch } from '../../ui/RequestAnswers.tsx';
import { useUnlockToken } from '../../features/unlock/useUnlockToken.ts';

function PasswordCard(props: {
  field: PasswordFieldProps;
  onSubmit: () => void;
  children: ReactNode;
}): ReactNode {
  return (
    <Card
      component="form"
      onSubmit={(event) => {
        event.preventDefault();
        props.onSubmit();
      }}
    >
      <Stack gap="sm">
        <GuardedPasswordField
          size="md"
          label="Mot de passe d’un parent"
          description="Parents, répondez ici, ou plus tard depuis votre tableau de bord."
          {...props.field}
        />
        <Group>{props.children}</Group>
      </Stack>
    </Card>
  );
}

function TimeAnswer(): ReactNode {
  const childId = useChild()?.childId ?? '';
  const form = useForm({ initialValues: { password: '' } });
  const grant = useAction('rules.grantTimeAtKiosk', {
    onSuccess: showGrant,
    onError: (error) => form.setFieldError('password', error.message),
  });

  function give(minutes: number): void {
    if (grant.isPending) return;
    grant.mutate({ ...form.values, childId, minutes });
    form.reset();
  }

  return (
    <PasswordCard field={form.getInputProps('password')} onSubmit={() => give(EXTRA_MINUTES[0])}>
      <MinuteButtons size="md" busy={grant.isPending} onGrant={give} />
      <Text size="sm" c="dimmed">
        La touche Entrée accorde {EXTRA_MINUTES[0]}&nbsp;min.
      </Text>
    </PasswordCard>
  );
}

function SongAnswer({ request }: { request: ChildRequest }): ReactNode {
  const requestId = request.id;
  const [found, setFound] = useState<Candidates | null>(null);
  const search = useAction('requests.candidatesAtKiosk', { onSuccess: setFound });
  const approve = useAction('requests.approveAtKiosk');
  const postpone = useAction('requests.postponeAtKiosk');
  const leave = useAction('lock.release');
  const { form, check, checking, token } = useUnlockToken({
    onToken: (password) => search.mutate({ password, requestId }),
    onExpired: () => setFound(null),
  });

  if (found && token) {
    const signed = { password: token, requestId };
    return (
      <Card component={Stack} gap="sm">
        <Text fw={800}>Quel titre approuvez-vous&nbsp;?</Text>
        <SongSearch initial={request.text} onSearch={(text) => search.mutate({ ...signed, text })} />
        {(request.text || search.variables?.text) && (
          <CandidateList
            found={found}
            busy={approve.isPending}
            onApprove={({ item: { uri } }, whole) => approve.mutate({ ...signed, uri, whole })}
          />
        )}
        <Group>
          <Button variant="default" onClick={() => postpone.mutate(signed)}>
            Plus tard
          </Button>
          <Button variant="default" onClick={() => leave.mutate({ password: token, to: 'parentSpace' })}>
            Écouter d’abord, dans l’espace parent
          </Button>
        </Group>
      </Card>
    );
  }
  return (
    <PasswordCard field={form.getInputProps('password')} onSubmit={check}>
      <Button type="submit" size="md" loading={checking || search.isPending}>
        Choisir le titre
      </Button>
    </PasswordCard>
  );
}

/** The parent's half of the dialog. The child stays signed in. */
export function ParentAnswer({ request }: { request: ChildRequest }): ReactNode {
  return request.kind === 'time' ? <TimeAnswer /> : <SongAnswer request={request} />;
}
