import { Button, Card } from '@mantine/core';
import { IconMicrophone } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link, useNavigate } from 'react-router-dom';
import type { RecordedStory } from '#shared/recorder.ts';
import { counted, firstFew } from '#shared/text.ts';
import { useAction, useCall } from '../../core/queries.ts';
import { Cover } from '../../ui/Cover.tsx';
import { EmptyState } from '../../ui/EmptyState.tsx';
import { clockLength } from '../../ui/format.ts';
import { Loaded } from '../../ui/Loaded.tsx';
import { Page } from '../../ui/Page.tsx';
import { PlayButton } from '../entries/PlayButton.tsx';
import { useVerdicts } from '../entries/useVerdicts.ts';
import { Row, Rows } from '../kit/Rows.tsx';
import { useChildren } from '../kit/useChildren.ts';

function StoryRow({ story: { id, collection, parts, durationMs } }: { story: RecordedStory }): ReactNode {
  const children = useChildren();
  const names = useVerdicts(collection.uri).data?.flatMap(
    ({ state, childId }) => (state === 'allowed' && children.withId(childId)?.name) || [],
  );
  const audience = names && (names.length > 0 ? `Pour ${firstFew(names)}` : 'Donnée à aucun enfant');
  const facts = [...collection.artists, clockLength(durationMs), counted(parts.length, 'partie'), audience];
  return (
    <Row
      lead={<Cover entry={collection} size={44} />}
      title={collection.title}
      detail={parts.length === 0 ? 'Rien n’est encore enregistré' : facts.filter(Boolean).join(' · ')}
    >
      <PlayButton entry={collection} />
      <Button
        component={Link}
        to={`/enregistrer/${id}`}
        variant="default"
        aria-label={`Modifier ${collection.title}`}
      >
        Modifier
      </Button>
    </Row>
  );
}

export function StoriesPage(): ReactNode {
  const navigate = useNavigate();
  const query = useCall('recorder.stories');
  const create = useAction('recorder.create', {
    onSuccess: ({ storyId }) => navigate(`/enregistrer/${storyId}`),
  });
  return (
    <Page
      title="Histoires enregistrées"
      description="Votre voix, que les enfants retrouvent parmi leurs histoires."
      actions={
        <Button
          leftSection={<IconMicrophone aria-hidden />}
          loading={create.isPending}
          onClick={() => create.mutate()}
        >
          Enregistrer une histoire
        </Button>
      }
    >
      <Card>
        <Loaded query={query} errorTitle="Impossible de charger les histoires">
          {(stories) =>
            stories.length === 0 ? (
              <EmptyState
                emoji="🎙️"
                title="Aucune histoire enregistrée"
                message="Il suffit d’un livre et du micro de l’ordinateur."
              />
            ) : (
              <Rows label="Histoires enregistrées">
                {stories.map((story) => (
                  <StoryRow key={story.id} story={story} />
                ))}
              </Rows>
            )
          }
        </Loaded>
      </Card>
    </Page>
  );
}
