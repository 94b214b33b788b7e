import { Button, SimpleGrid, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link, useNavigate, useParams } from 'react-router-dom';
import type { RecordedStory } from '#shared/recorder.ts';
import { quoted } from '#shared/text.ts';
import { useAction, useCall } from '../../core/queries.ts';
import { EmptyState } from '../../ui/EmptyState.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { Page } from '../../ui/Page.tsx';
import { AudiencePanel } from './AudiencePanel.tsx';
import { confirmDeletion } from './confirmDeletion.ts';
import { NamePanel } from './NamePanel.tsx';
import { PartsPanel } from './PartsPanel.tsx';

function Story({ story }: { story: RecordedStory }): ReactNode {
  const navigate = useNavigate();
  const remove = useAction('recorder.delete', {
    onSuccess: () => navigate('/enregistrer'),
    errorTitle: 'Impossible de supprimer',
  });
  const confirm = (): void =>
    confirmDeletion(
      quoted(story.collection.title),
      'Les enfants ne l’auront plus. Seule une sauvegarde qui la contient pourra la rendre.',
      () => remove.mutate({ storyId: story.id }),
    );
  return (
    <SimpleGrid cols={{ base: 1, lg: 2 }} style={{ alignItems: 'start' }}>
      <PartsPanel story={story} />
      <Stack>
        <NamePanel story={story} />
        <AudiencePanel story={story} />
        <Button variant="subtle" color="red" ml="auto" onClick={confirm}>
          Supprimer l’histoire
        </Button>
      </Stack>
    </SimpleGrid>
  );
}

export function StoryPage(): ReactNode {
  const { storyId } = useParams();
  const query = useCall('recorder.stories');
  return (
    <Page
      title="Enregistrer une histoire"
      description="Tout est gardé au fur et à mesure."
      actions={
        <Button component={Link} to="/enregistrer" variant="default">
          Toutes vos histoires
        </Button>
      }
    >
      <Loaded query={query} errorTitle="Impossible de charger l’histoire">
        {(stories) => {
          const story = stories.find(({ id }) => id === storyId);
          if (story) return <Story key={story.id} story={story} />;
          return !query.isFetching && <EmptyState emoji="📖" title="Cette histoire n’existe plus" />;
        }}
      </Loaded>
    </Page>
  );
}
