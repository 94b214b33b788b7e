import { Button, Group, Modal, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Subscription } from '#shared/contract/podcasts.ts';
import type { Uri } from '#shared/music.ts';
import { counted } from '#shared/text.ts';
import { useAction } from '../../core/queries.ts';
import { EntryActions } from '../entries/EntryActions.tsx';
import { EntryRow, Note } from '../entries/EntryRow.tsx';
import { PlayButton } from '../entries/PlayButton.tsx';
import { EpisodeList } from './EpisodeList.tsx';

/** A subscription's episodes, to hear, to block, or to review. */
export function EpisodesDialog({
  subscription,
  onClose,
}: {
  subscription: Subscription;
  onClose: () => void;
}): ReactNode {
  const { show, waiting, declined } = subscription;
  const review = useAction('podcasts.review', { errorTitle: 'Impossible d’enregistrer votre choix' });
  const answer = (episodes: Uri[], approved: boolean): void =>
    review.mutate({ uri: show.uri, episodes, approved });

  return (
    <Modal opened size="xl" title={show.title} onClose={onClose}>
      <Stack>
        {waiting.length > 1 && (
          <Group justify="space-between">
            <Text size="sm">{counted(waiting.length, 'épisode')} attendent votre accord.</Text>
            <Button size="xs" onClick={() => answer(waiting, true)}>
              Tout approuver
            </Button>
          </Group>
        )}
        <EpisodeList uri={show.uri} first={waiting}>
          {(episode) => {
            const { uri, title } = episode;
            const isWaiting = waiting.includes(uri);
            if (!isWaiting && !declined.includes(uri))
              return (
                <EntryRow entry={episode}>
                  <EntryActions entry={episode} among={{ from: show.uri }} />
                </EntryRow>
              );
            return (
              <EntryRow
                entry={episode}
                notes={<Note color={isWaiting ? 'blue' : 'gray'}>{isWaiting ? 'À vérifier' : 'Écarté'}</Note>}
              >
                <Button
                  size="xs"
                  variant="light"
                  aria-label={`Approuver ${title}`}
                  onClick={() => answer([uri], true)}
                >
                  Approuver
                </Button>
                {isWaiting && (
                  <Button
                    size="xs"
                    variant="default"
                    aria-label={`Écarter ${title}`}
                    onClick={() => answer([uri], false)}
                  >
                    Écarter
                  </Button>
                )}
                <PlayButton entry={episode} />
              </EntryRow>
            );
          }}
        </EpisodeList>
      </Stack>
    </Modal>
  );
}
