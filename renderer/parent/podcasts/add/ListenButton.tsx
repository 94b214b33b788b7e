import { Alert, Button, Modal, Stack, Text } from '@mantine/core';
import { IconHeadphones } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useAction } from '../../../core/queries.ts';
import { EntryRow } from '../../entries/EntryRow.tsx';
import { PlayButton } from '../../entries/PlayButton.tsx';
import { EpisodeList } from '../EpisodeList.tsx';

/** Lets a parent hear a show before taking it. Its feed is asked for only at the click. */
export function ListenButton({
  url,
  title,
  size = 'xs',
}: {
  url: string;
  title: string;
  size?: 'xs' | 'sm';
}): ReactNode {
  const preview = useAction('podcasts.preview', { errorTitle: 'Impossible d’ouvrir ce podcast' });
  const trial = preview.data;
  return (
    <>
      <Button
        size={size}
        variant="default"
        aria-label={`Écouter ${title}`}
        leftSection={<IconHeadphones size="1rem" aria-hidden />}
        loading={preview.isPending}
        onClick={() => preview.mutate({ url })}
      >
        Écouter
      </Button>
      {trial && (
        <Modal opened size="xl" title={trial.title} onClose={preview.reset}>
          <Stack>
            {trial.description && <Text size="sm">{trial.description}</Text>}
            {trial.adverts && (
              <Alert color="orange" p="xs" role="note">
                Son hébergeur peut insérer des publicités, différentes d’un téléchargement à l’autre.
              </Alert>
            )}
            <EpisodeList uri={trial.uri}>
              {(episode) => (
                <EntryRow entry={episode}>
                  <PlayButton entry={episode} />
                </EntryRow>
              )}
            </EpisodeList>
          </Stack>
        </Modal>
      )}
    </>
  );
}
