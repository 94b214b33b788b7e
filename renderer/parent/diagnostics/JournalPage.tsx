import { NativeSelect } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { LOG_TOPICS, type LogTopic, TOPIC_LABELS } from '#shared/journal.ts';
import { call } from '../../core/bridge.ts';
import { EmptyState } from '../../ui/EmptyState.tsx';
import { Page } from '../../ui/Page.tsx';
import { momentInWords } from '../analytics/dates.ts';
import { PagedLines } from '../analytics/PagedLines.tsx';
import { JournalRow } from './JournalRow.tsx';

export function JournalPage(): ReactNode {
  const [topic, setTopic] = useState<LogTopic | null>(null);
  return (
    <Page
      title="Journal"
      description="Ce qui s’est passé dans Ritournelle. Rien n’en quitte cet ordinateur."
      actions={
        <NativeSelect
          aria-label="Type d’événement"
          data={[
            { value: '', label: 'Tous les événements' },
            ...LOG_TOPICS.map((value) => ({ value, label: TOPIC_LABELS[value] })),
          ]}
          value={topic ?? ''}
          onChange={({ currentTarget }) =>
            setTopic(LOG_TOPICS.find((one) => one === currentTarget.value) ?? null)
          }
        />
      }
    >
      <PagedLines
        label="Événements"
        queryKey={['journal.lines', 'paged', topic]}
        read={(before) => call('journal.lines', { topic, before })}
        empty={<EmptyState emoji="📖" title="Aucun événement" />}
      >
        {(line) => <JournalRow key={line.id} line={line} when={momentInWords(line.at)} />}
      </PagedLines>
    </Page>
  );
}
