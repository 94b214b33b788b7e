import { Button, Text } from '@mantine/core';
import { IconCheck } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { ListedFeed } from '#shared/contract/podcasts.ts';
import { quoted } from '#shared/text.ts';
import { useAction } from '../../../core/queries.ts';
import { toast } from '../../../core/toast.ts';
import { Row } from '../../kit/Rows.tsx';
import { Marks } from '../Marks.tsx';
import { ListenButton } from './ListenButton.tsx';

interface Props {
  show: ListedFeed & { adverts?: boolean; explicit?: boolean; problem?: string | null };
  emoji: string;
  detail: string;
  /** Its last button. */
  children?: ReactNode;
}

/** A show that the household could take. */
export function Offer({ show, emoji, detail, children }: Props): ReactNode {
  return (
    <Row
      lead={
        <Text fz="1.5rem" aria-hidden>
          {emoji}
        </Text>
      }
      title={
        <>
          {show.title}
          <Marks {...show} />
        </>
      }
      detail={show.problem ?? detail}
    >
      {!show.problem && (
        <>
          <ListenButton url={show.url} title={show.title} />
          {children}
        </>
      )}
    </Row>
  );
}

export function SubscribeButton({
  show,
  childIds,
  taken,
}: {
  show: ListedFeed;
  childIds: string[];
  taken?: boolean;
}): ReactNode {
  const subscribe = useAction('podcasts.subscribe', {
    errorTitle: `Impossible d’ajouter ${quoted(show.title)}`,
    onSuccess: () => toast.success(`${quoted(show.title)} est ajouté`),
  });
  const isDone =
    taken ?? (subscribe.isSuccess && childIds.every((id) => subscribe.variables.childIds.includes(id)));
  return (
    <Button
      size="xs"
      w="6.5rem"
      variant={isDone ? 'light' : 'filled'}
      aria-label={isDone ? `Abonné à ${show.title}` : `S’abonner à ${show.title}`}
      aria-disabled={isDone}
      leftSection={isDone && <IconCheck size="0.875rem" aria-hidden />}
      loading={subscribe.isPending}
      onClick={() => isDone || subscribe.mutate({ url: show.url, childIds })}
    >
      {isDone ? 'Abonné' : 'S’abonner'}
    </Button>
  );
}
