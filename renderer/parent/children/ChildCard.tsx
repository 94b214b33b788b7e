import { ActionIcon, Alert, Button, Card, Group, Stack, Text, Title, Tooltip } from '@mantine/core';
import { modals } from '@mantine/modals';
import { IconAdjustments, IconKey, IconMusic, IconPencil, IconTrash } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router-dom';
import type { ChildProfile } from '#shared/accounts.ts';
import { LOOK_LABELS, lookForAge } from '#shared/looks.ts';
import { filterInWords, type Rules } from '#shared/rules.ts';
import { counted, ofName } from '#shared/text.ts';
import { useAction } from '../../core/queries.ts';
import { toast } from '../../core/toast.ts';
import { Face } from '../../ui/Face.tsx';
import { useLeftover } from '../kit/keptForms.ts';
import classes from './ChildCard.module.css';
import { EditChildDialog, editChildDrawer } from './EditChildDialog.tsx';
import { hoursInWords, minutesInWords, SIGN_IN_LABELS } from './labels.ts';
import { ResetPinDialog } from './ResetPinDialog.tsx';

export function ChildCard({ child, rules }: { child: ChildProfile; rules: Rules | undefined }): ReactNode {
  const { id, name, age } = child;
  const [dialog, setDialog] = useState<'edit' | 'pin' | null>(
    useLeftover(editChildDrawer, id) ? 'edit' : null,
  );
  const close = (): void => setDialog(null);
  const remove = useAction('children.remove', {
    errorTitle: 'Impossible de supprimer le profil.',
    onSuccess: () => toast.success('Profil supprimé'),
  });

  function askToRemove(): void {
    modals.openConfirmModal({
      title: `Supprimer le profil ${ofName(name)} ?`,
      children:
        'Ses playlists personnelles, ses favoris, ses écoutes et ses règles seront effacés. Les sauvegardes en gardent une copie jusqu’à leur remplacement.',
      labels: { confirm: 'Supprimer', cancel: 'Annuler' },
      confirmProps: { color: 'red' },
      onConfirm: () => remove.mutate({ childId: id }),
    });
  }

  return (
    <Card component="section" aria-label={name}>
      <Stack h="100%">
        <Group wrap="nowrap">
          <Face emoji={child.emoji} />
          <div className={classes.who}>
            <Title order={2} size="h3">
              {name}
            </Title>
            <Text c="dimmed" size="sm">
              {age === null ? 'Âge non indiqué' : counted(age, 'an')}
            </Text>
          </div>
          <Group gap={4} wrap="nowrap">
            <IconButton
              label="Modifier le profil"
              onClick={() => setDialog('edit')}
              icon={<IconPencil size="1.25rem" />}
            />
            {child.signInMode !== 'open' && (
              <IconButton
                label="Changer le code PIN"
                onClick={() => setDialog('pin')}
                icon={<IconKey size="1.25rem" />}
              />
            )}
            <IconButton
              label="Supprimer le profil"
              color="red"
              onClick={askToRemove}
              icon={<IconTrash size="1.25rem" />}
            />
          </Group>
        </Group>
        {child.waiting && (
          <Alert color="orange" p="xs">
            Trop d’essais incorrects. Un nouveau code PIN met fin à l’attente.
          </Alert>
        )}
        <dl className={classes.facts}>
          {rules && (
            <>
              <dt>Filtre</dt>
              <dd>{filterInWords(rules)}</dd>
              <dt>Par jour</dt>
              <dd>{minutesInWords(rules.dailyMinutes)}</dd>
              <dt>Horaires</dt>
              <dd>{hoursInWords(rules)}</dd>
            </>
          )}
          <dt>Connexion</dt>
          <dd>{child.pictureCode ? 'Avatar et code en images' : SIGN_IN_LABELS[child.signInMode]}</dd>
          <dt>Apparence</dt>
          <dd>{LOOK_LABELS[child.look ?? lookForAge(age)]}</dd>
        </dl>
        <Group gap="xs" mt="auto">
          <Button
            component={Link}
            to={`/children/${id}/music`}
            variant="light"
            leftSection={<IconMusic size="1.125rem" />}
          >
            Sa musique
          </Button>
          <Button
            component={Link}
            to={`/settings?section=rules&child=${id}`}
            variant="light"
            leftSection={<IconAdjustments size="1.125rem" />}
          >
            Ses règles
          </Button>
        </Group>
      </Stack>
      {dialog === 'edit' && <EditChildDialog child={child} onClose={close} />}
      {dialog === 'pin' && <ResetPinDialog child={child} onClose={close} />}
    </Card>
  );
}

function IconButton({
  label,
  icon,
  ...props
}: {
  label: string;
  icon: ReactNode;
  color?: string;
  onClick: () => void;
}): ReactNode {
  return (
    <Tooltip label={label}>
      <ActionIcon aria-label={label} variant="subtle" size="lg" {...props}>
        {icon}
      </ActionIcon>
    </Tooltip>
  );
}
