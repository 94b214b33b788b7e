import { Alert, Button, Checkbox, Group, Stack, Switch, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { modals } from '@mantine/modals';
import { IconRefresh, IconShieldHalfFilled, IconTrash } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { Subscription } from '#shared/contract/podcasts.ts';
import { counted, quoted } from '#shared/text.ts';
import { useAction } from '../../core/queries.ts';
import { Cover } from '../../ui/Cover.tsx';
import { openChildAccess } from '../entries/ChildAccess.tsx';
import { IconButton } from '../kit/IconButton.tsx';
import { Row } from '../kit/Rows.tsx';
import { useChildren } from '../kit/useChildren.ts';
import { EpisodesDialog } from './EpisodesDialog.tsx';
import { Marks } from './Marks.tsx';

const REFRESHED = new Intl.DateTimeFormat('fr-FR', { dateStyle: 'medium', timeStyle: 'short' });

function factsOf({ show, refreshedAt, bytes }: Subscription): string {
  return [
    ...show.artists,
    counted(show.total ?? 0, 'épisode'),
    refreshedAt === null ? 'Pas encore actualisé' : `Actualisé le ${REFRESHED.format(refreshedAt)}`,
    `${Math.ceil(bytes / 1e6).toLocaleString('fr-FR')}\u00a0Mo sur le disque`,
  ].join(' · ');
}

function Audience({ subscription: { show, childIds, reviewed } }: { subscription: Subscription }): ReactNode {
  const give = useAction('rules.approve', { errorTitle: 'Impossible de donner ce podcast' });
  const takeBack = useAction('rules.withdrawApproval', { errorTitle: 'Impossible de reprendre ce podcast' });
  const setReviewed = useAction('podcasts.setReviewed', { errorTitle: 'Impossible de modifier ce podcast' });
  return (
    <Group gap="md" c="black">
      {useChildren().all.map(({ id, name }) => (
        <Checkbox
          key={id}
          label={`Pour ${name}`}
          checked={childIds.includes(id)}
          onChange={({ currentTarget }) =>
            (currentTarget.checked ? give : takeBack).mutate({ childId: id, uris: [show.uri] })
          }
        />
      ))}
      <Switch
        label="Vérifier d’abord les nouveaux épisodes"
        checked={reviewed}
        onChange={({ currentTarget }) =>
          setReviewed.mutate({ uri: show.uri, reviewed: currentTarget.checked })
        }
      />
    </Group>
  );
}

export function SubscriptionRow({ subscription }: { subscription: Subscription }): ReactNode {
  const { show, adverts, waiting, problem } = subscription;
  const { uri, title } = show;
  const [isOpen, { open, close }] = useDisclosure();
  const refresh = useAction('podcasts.refresh', { errorTitle: `Impossible d’actualiser ${quoted(title)}` });
  const remove = useAction('podcasts.remove', { errorTitle: 'Impossible de retirer ce podcast' });

  function confirmRemoval(): void {
    modals.openConfirmModal({
      title: `Retirer ${quoted(title)}\u00a0?`,
      children: (
        <Text size="sm">
          Les enfants ne l’auront plus, et ses épisodes seront effacés du disque. Si vous le reprenez un jour,
          ils retrouveront leur place.
        </Text>
      ),
      labels: { confirm: 'Retirer le podcast', cancel: 'Annuler' },
      confirmProps: { color: 'red' },
      onConfirm: () => remove.mutate({ uri }),
    });
  }

  return (
    <Row
      lead={<Cover entry={show} size={64} />}
      title={
        <>
          {title}
          <Marks adverts={adverts} explicit={show.explicit} />
        </>
      }
      detail={
        <Stack gap={6}>
          {factsOf(subscription)}
          <Audience subscription={subscription} />
          {problem && (
            <Alert color="orange" p="xs" role="status">
              {problem}
            </Alert>
          )}
        </Stack>
      }
    >
      <Button size="xs" variant={waiting.length > 0 ? 'filled' : 'default'} onClick={open}>
        {waiting.length > 0 ? `${counted(waiting.length, 'épisode')} à vérifier` : 'Épisodes'}
      </Button>
      <IconButton
        label={`Actualiser ${title}`}
        icon={IconRefresh}
        loading={refresh.isPending}
        onClick={() => refresh.mutate({ uri, whole: true })}
      />
      <IconButton
        label={`Autoriser ou bloquer ${title}`}
        icon={IconShieldHalfFilled}
        onClick={() => openChildAccess(show)}
      />
      <IconButton label={`Retirer ${title}`} icon={IconTrash} onClick={confirmRemoval} />
      {isOpen && <EpisodesDialog subscription={subscription} onClose={close} />}
    </Row>
  );
}
