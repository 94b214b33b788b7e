import { Badge } from '@mantine/core';
import { IconChartBar } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { REFUSAL_LABELS } from '#shared/rules.ts';
import { call } from '../../core/bridge.ts';
import { EmptyState } from '../../ui/EmptyState.tsx';
import { clockLength } from '../../ui/format.ts';
import { Page } from '../../ui/Page.tsx';
import { ChildChoice } from '../kit/ChildChoice.tsx';
import { useChildren } from '../kit/useChildren.ts';
import { BlockButtons } from '../entries/BlockButtons.tsx';
import { momentInWords } from './dates.ts';
import { ListeningActions } from './ListeningActions.tsx';
import { PagedLines } from './PagedLines.tsx';
import { PlayRow } from './PlayRow.tsx';

export function HistoryPage(): ReactNode {
  const { chosen, withId } = useChildren();
  const childId = chosen?.id ?? null;
  return (
    <Page
      title="Historique d'écoute"
      description="Chaque écoute, de la plus récente à la plus ancienne."
      actions={<ListeningActions to="/analytics" label="Graphiques" icon={IconChartBar} />}
    >
      <ChildChoice everyone="Tous" />
      <PagedLines
        label="Écoutes"
        queryKey={['history.plays', 'paged', childId]}
        read={(before) => call('history.plays', { childId, before })}
        empty={<EmptyState emoji="🎧" title="Aucune écoute pour le moment" />}
      >
        {(play) => {
          const child = withId(play.childId);
          return (
            <PlayRow
              key={play.id}
              play={play}
              facts={[child?.name, momentInWords(play.startedAt), `durée ${clockLength(play.listenedMs)}`]}
            >
              {play.refusal && <Badge color="red">{REFUSAL_LABELS[play.refusal.reason]}</Badge>}
              {play.entry && child && <BlockButtons entry={play.entry} child={child} />}
            </PlayRow>
          );
        }}
      </PagedLines>
    </Page>
  );
}
