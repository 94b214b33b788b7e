import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import type { NewItem } from '#shared/contract/newItems.ts';
import { quoted } from '#shared/text.ts';
import { useAction, useCall } from '../../../core/queries.ts';
import { Panel } from '../../../ui/Panel.tsx';
import { VirtualList } from '../../../ui/VirtualList.tsx';
import { EntryRow, Note, ROW_HEIGHT } from '../../entries/EntryRow.tsx';
import { PlayButton } from '../../entries/PlayButton.tsx';
import { warnOfSensitive } from '../../entries/warnings.ts';

/** What came into a child's approved albums and books, for a parent to hear and then approve or set aside. */
export function NewItems({ childId }: { childId: string }): ReactNode {
  const waiting = useCall('newItems.list', { childId }).data;
  const review = useAction('newItems.review', {
    errorTitle: "Impossible d'enregistrer votre choix",
    onSuccess: (_, { uris, approved }) => approved && warnOfSensitive(uris, [childId]),
  });
  if (!waiting?.length) return null;

  function answer(rows: NewItem[], approved: boolean): void {
    for (const [holder, held] of Map.groupBy(rows, (row) => row.holder.uri))
      review.mutate({ childId, holder, uris: held.map(({ item }) => item.uri), approved });
  }

  return (
    <Panel
      title="Nouveautés à vérifier"
      description="Elles sont arrivées dans un album ou une histoire après votre approbation, et attendent votre accord."
      actions={
        waiting.length > 1 && (
          <Button variant="default" onClick={() => answer(waiting, true)}>
            Tout approuver
          </Button>
        )
      }
    >
      <VirtualList label="Nouveautés à vérifier" rows={waiting} rowHeight={ROW_HEIGHT} maxHeight="16rem">
        {(row) => (
          <EntryRow
            entry={row.item}
            notes={<Note color="blue">{`Nouveau dans ${quoted(row.holder.title)}`}</Note>}
          >
            <Button size="xs" aria-label={`Approuver ${row.item.title}`} onClick={() => answer([row], true)}>
              Approuver
            </Button>
            <Button
              size="xs"
              variant="default"
              aria-label={`Écarter ${row.item.title}`}
              onClick={() => answer([row], false)}
            >
              Écarter
            </Button>
            <PlayButton entry={row.item} />
          </EntryRow>
        )}
      </VirtualList>
    </Panel>
  );
}
