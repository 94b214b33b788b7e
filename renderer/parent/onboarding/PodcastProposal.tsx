import { Button, Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { counted } from '#shared/text.ts';
import { useAction, useCall } from '../../core/queries.ts';
import { Panel } from '../../ui/Panel.tsx';
import { Rows } from '../kit/Rows.tsx';
import { useChildren } from '../kit/useChildren.ts';
import { Failures } from '../podcasts/add/Failures.tsx';
import { Offer } from '../podcasts/add/Offer.tsx';
import { useSubscribeAll } from '../podcasts/add/useSubscribeAll.ts';
import { aboutShow, KINDS, namesOf, NOT_VOUCHED_FOR } from '../podcasts/labels.ts';

/** A few shows for each child who has none. Nothing is asked of the network before a click. */
export function PodcastProposal(): ReactNode {
  const proposal = useCall('podcasts.proposal', undefined, { staleTime: 0 }).data ?? [];
  const children = useChildren().all;
  const subscribeAll = useSubscribeAll();
  const decline = useAction('podcasts.declineProposal', { onSuccess: subscribeAll.reset });
  const wishes = proposal.map(({ show, childIds }) => ({ ...show, childIds }));
  const failed = subscribeAll.data ?? [];
  if (wishes.length === 0) return <Failures failed={failed} />;

  return (
    <Panel
      title="Des histoires pour commencer"
      description="Des podcasts gratuits, sans compte, choisis selon l’âge. Leurs éditeurs ne sont contactés que si vous les écoutez ou les ajoutez."
    >
      <Rows label="Podcasts proposés">
        {wishes.map((show) => (
          <Offer
            key={show.url}
            show={show}
            emoji={KINDS[show.kind].emoji}
            detail={`Pour ${namesOf(children.filter(({ id }) => show.childIds.includes(id)))} · ${aboutShow(show)}`}
          />
        ))}
      </Rows>
      <Text size="xs" c="dimmed">
        {NOT_VOUCHED_FOR} Les épisodes à venir arriveront tout seuls.
      </Text>
      <Failures failed={failed} />
      <Group gap="sm">
        <Button loading={subscribeAll.isPending} onClick={() => subscribeAll.mutate(wishes)}>
          Prendre ces {counted(wishes.length, 'podcast')}
        </Button>
        <Button component={Link} to="/podcasts" variant="default">
          En choisir d’autres
        </Button>
        <Button variant="subtle" onClick={() => decline.mutate()}>
          Non merci
        </Button>
      </Group>
    </Panel>
  );
}
