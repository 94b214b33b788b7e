import { Button, SimpleGrid, Stack, Textarea } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import type { SensitiveLists } from '#shared/rules.ts';
import { counted } from '#shared/text.ts';
import { call } from '../../../core/bridge.ts';
import { useCall } from '../../../core/queries.ts';
import { Loaded } from '../../../ui/Loaded.tsx';
import { Panel } from '../../../ui/Panel.tsx';
import { DraftForm } from '../DraftForm.tsx';
import { type DraftDrawer, useDraft } from '../useDraft.ts';

const LISTS = [
  { name: 'words', label: 'Mots sensibles', noun: 'mot' },
  { name: 'genres', label: 'Genres sensibles', noun: 'genre' },
  { name: 'artists', label: 'Artistes sensibles', noun: 'artiste' },
] as const;

const drawer: DraftDrawer<SensitiveLists> = new Map();

const tidy = (lines: string[]): string[] => [...new Set(lines.map((line) => line.trim()).filter(Boolean))];

function Editor({ current, builtIn }: { current: SensitiveLists; builtIn: SensitiveLists }): ReactNode {
  const draft = useDraft(current, drawer);
  const lists = draft.value;
  const save = (): Promise<void> =>
    call('rules.setLists', {
      words: tidy(lists.words),
      genres: tidy(lists.genres),
      artists: tidy(lists.artists),
    });
  return (
    <DraftForm draft={draft} save={save}>
      <SimpleGrid cols={{ base: 1, sm: 3 }}>
        {LISTS.map(({ name, label, noun }) => (
          <Stack key={name} gap="xs">
            <Textarea
              label={label}
              description={`${counted(tidy(lists[name]).length, noun)}, un par ligne`}
              rows={9}
              value={lists[name].join('\n')}
              onChange={({ currentTarget }) =>
                draft.change({ ...lists, [name]: currentTarget.value.split('\n') })
              }
            />
            <Button
              size="xs"
              variant="default"
              disabled={lists[name].join('\n') === builtIn[name].join('\n')}
              onClick={() => draft.change({ ...lists, [name]: builtIn[name] })}
            >
              Rétablir les {noun}s d’origine
            </Button>
          </Stack>
        ))}
      </SimpleGrid>
    </DraftForm>
  );
}

export function SensitiveListsPanel(): ReactNode {
  // The words are coarse, and a child may be looking on.
  const [shown, setShown] = useState(false);
  const lists = useCall('rules.lists');
  return (
    <Panel
      title="Listes du niveau renforcé"
      description="Les mots sont cherchés entiers dans les noms des titres, albums et émissions, pas dans les paroles. Les listes d’origine, compilées par un modèle d’IA, ne sont qu’un point de départ."
      actions={
        !shown && (
          <Button variant="light" onClick={() => setShown(true)}>
            Afficher les listes
          </Button>
        )
      }
    >
      {shown && (
        <Loaded query={lists} errorTitle="Impossible de charger les listes">
          {(loaded) => <Editor {...loaded} />}
        </Loaded>
      )}
    </Panel>
  );
}
