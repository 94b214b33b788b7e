import { Button, Group, Text, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import { IconDownload, IconPrinter } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Navigate, useNavigate } from 'react-router-dom';
import { RECOVERY_KEY } from '#shared/accounts.ts';
import type { SignedInParent } from '#shared/session.ts';
import { call } from '../../core/bridge.ts';
import { useAction } from '../../core/queries.ts';
import { useParent } from '../../core/session.ts';
import { toast } from '../../core/toast.ts';
import { Form } from '../../ui/Form.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { PublicCard } from '../../ui/PublicCard.tsx';
import { TextLink } from '../../ui/TextLink.tsx';
import classes from './RecoveryKey.module.css';

export function RecoveryKey(): ReactNode {
  const parent = useParent();
  return parent?.confirmed ? <Draft parent={parent} /> : <Navigate to="/dashboard" replace />;
}

function Draft({ parent }: { parent: SignedInParent }): ReactNode {
  // Not cached: the window forgets the key as soon as it leaves the screen.
  const draft = useQuery({ queryKey: ['recovery.draft'], queryFn: () => call('recovery.draft'), gcTime: 0 });
  const next = parent.onboardingCompleted ? '/dashboard' : '/onboarding';
  if (draft.data === null) return <Navigate to={next} replace />;

  return (
    <PublicCard
      wide
      title="Votre clé de secours"
      description={`Ritournelle n’envoie aucun e-mail : si vous oubliez votre mot de passe, cette clé rouvrira le compte ${parent.email}. Elle ne sera plus affichée.`}
      footer={
        parent.recoveryKeyConfirmed && (
          <TextLink to="/settings?section=account">Garder mon ancienne clé</TextLink>
        )
      }
    >
      <Loaded query={draft} errorTitle="Impossible de préparer votre clé">
        {(key) => (
          <>
            <output aria-label="Clé de secours" className={classes.key}>
              {key}
            </output>
            <Text ta="center">Gardez-la hors de portée des enfants, ailleurs que sur cet ordinateur.</Text>
            <KeepAndConfirm next={next} />
          </>
        )}
      </Loaded>
    </PublicCard>
  );
}

function KeepAndConfirm({ next }: { next: string }): ReactNode {
  const navigate = useNavigate();
  const form = useForm({ initialValues: { lastGroup: '' } });
  const print = useAction('recovery.print', { errorTitle: 'Impossible d’imprimer la clé' });
  const save = useAction('recovery.saveToFile', {
    errorTitle: 'Impossible d’enregistrer la clé',
    onSuccess: (saved) => saved && toast.success('Clé enregistrée'),
  });
  const confirm = useAction('recovery.confirm', { form, onSuccess: () => navigate(next) });

  return (
    <div className={classes.onScreen}>
      <Form onSubmit={form.onSubmit((values) => confirm.mutate(values))}>
        <Group justify="center">
          <Button
            variant="default"
            leftSection={<IconPrinter size="1.125rem" />}
            onClick={() => print.mutate()}
          >
            Imprimer
          </Button>
          <Button
            variant="default"
            leftSection={<IconDownload size="1.125rem" />}
            onClick={() => save.mutate()}
          >
            Enregistrer dans un fichier
          </Button>
        </Group>
        <TextInput
          label={`Recopiez les ${RECOVERY_KEY.groupLength} derniers caractères`}
          autoComplete="off"
          {...form.getInputProps('lastGroup')}
        />
        <Button type="submit" size="md" loading={confirm.isPending}>
          J’ai mis ma clé en lieu sûr
        </Button>
      </Form>
    </div>
  );
}
