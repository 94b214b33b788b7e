import { Checkbox, Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { RecordedStory } from '#shared/recorder.ts';
import { useAction } from '../../core/queries.ts';
import { Loaded } from '../../ui/Loaded.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { useVerdicts } from '../entries/useVerdicts.ts';
import { verdictText } from '../entries/verdictWords.ts';
import { useChildren } from '../kit/useChildren.ts';

export function AudiencePanel({ story: { collection, parts } }: { story: RecordedStory }): ReactNode {
  const children = useChildren();
  const verdicts = useVerdicts(collection.uri);
  const give = useAction('shelf.give', { errorTitle: 'Impossible de changer ce choix' });
  const hint =
    parts.length === 0 ? 'Enregistrez d’abord une partie.' : 'Ils la trouveront dans leurs histoires.';
  return (
    <Panel title="Qui peut l’écouter" description={hint}>
      {children.query.data?.length === 0 && <Text c="dimmed">Ajoutez d’abord un profil enfant.</Text>}
      <Loaded query={verdicts} errorTitle="Impossible de lire les règles">
        {(all) => (
          <Group gap="xl" align="flex-start">
            {all.map((verdict) => {
              const child = children.withId(verdict.childId);
              const given = verdict.approved || verdict.state === 'allowed';
              const isHeldBack = given && (verdict.refusal ?? verdict.notNow) !== null;
              return (
                <Checkbox
                  key={verdict.childId}
                  size="md"
                  label={child && `${child.emoji} ${child.name}`}
                  description={isHeldBack && verdictText(verdict)}
                  checked={given}
                  disabled={parts.length === 0}
                  onChange={() =>
                    give.mutate({ childIds: [verdict.childId], uris: [verdict.uri], given: !given })
                  }
                />
              );
            })}
          </Group>
        )}
      </Loaded>
    </Panel>
  );
}
