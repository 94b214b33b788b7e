import { Alert, Button, Group } from '@mantine/core';
import { IconMicrophone, IconPlayerStopFilled, IconTrash } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { RecordedStory } from '#shared/recorder.ts';
import { useAction } from '../../core/queries.ts';
import { clockLength } from '../../ui/format.ts';
import { Panel } from '../../ui/Panel.tsx';
import { PlayButton } from '../entries/PlayButton.tsx';
import { IconButton } from '../kit/IconButton.tsx';
import { Row, Rows } from '../kit/Rows.tsx';
import { confirmDeletion } from './confirmDeletion.ts';
import { LevelMeter } from './LevelMeter.tsx';
import { useTake } from './useTake.ts';

export function PartsPanel({
  story: { id: storyId, parts, collection },
}: {
  story: RecordedStory;
}): ReactNode {
  const take = useTake(storyId);
  const deletePart = useAction('recorder.deletePart', { errorTitle: 'Impossible de supprimer' });
  const redone = parts.findIndex(({ id }) => id === take.replaces);
  const idle = parts.length === 0 ? 'Commencer à enregistrer' : 'Enregistrer la suite';

  return (
    <Panel
      title="Votre voix"
      description="Une page ou un chapitre à la fois. Les parties s’enchaînent, et chacune peut être refaite."
      actions={parts.length > 0 && !take.busy && <PlayButton entry={collection} />}
    >
      {take.problem && <Alert color="red">{take.problem}</Alert>}
      <Group>
        {/* One button for both, so that the keyboard stays on it. */}
        <Button
          size="md"
          color={take.busy ? 'red.9' : undefined}
          leftSection={take.busy ? <IconPlayerStopFilled aria-hidden /> : <IconMicrophone aria-hidden />}
          onClick={() => (take.busy ? take.end('kept') : take.start())}
        >
          {take.busy ? `Terminer la partie ${(redone < 0 ? parts.length : redone) + 1}` : idle}
        </Button>
        {take.busy && (
          <Button size="md" variant="default" onClick={() => take.end('dropped')}>
            Abandonner cette prise
          </Button>
        )}
      </Group>
      {take.reading && <LevelMeter reading={take.reading} />}
      {parts.length > 0 && (
        <Rows label="Parties">
          {parts.map(({ id, item, cutShort }, index) => (
            <Row
              key={id}
              lead={!take.busy && <PlayButton entry={item} />}
              title={item.title}
              detail={
                clockLength(item.durationMs) +
                (cutShort ? ' · Interrompue\u00a0: écoutez où elle s’arrête' : '')
              }
            >
              <Button
                size="xs"
                variant="default"
                aria-label={`Refaire la partie ${index + 1}`}
                disabled={take.busy}
                onClick={() => take.start(id)}
              >
                Refaire
              </Button>
              <IconButton
                label={`Supprimer la partie ${index + 1}`}
                icon={IconTrash}
                disabled={take.busy}
                onClick={() =>
                  confirmDeletion(`la partie ${index + 1}`, 'Elle sera perdue.', () =>
                    deletePart.mutate({ partId: id }),
                  )
                }
              />
            </Row>
          ))}
        </Rows>
      )}
    </Panel>
  );
}
