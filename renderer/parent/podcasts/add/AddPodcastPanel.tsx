import { Checkbox, Group, Tabs } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { Panel } from '../../../ui/Panel.tsx';
import { useChildren } from '../../kit/useChildren.ts';
import { AppleSearch } from './AppleSearch.tsx';
import { Directory } from './Directory.tsx';
import { OpmlImport } from './OpmlImport.tsx';
import { PastedAddress } from './PastedAddress.tsx';

const WAYS = [
  { value: 'directory', label: 'Annuaire', Way: Directory },
  { value: 'apple', label: 'Recherche Apple', Way: AppleSearch },
  { value: 'address', label: 'Adresse', Way: PastedAddress },
  { value: 'opml', label: 'Fichier OPML', Way: OpmlImport },
];

/** Every way of adding a show. It starts with the child that the address names, or else with all of them. */
export function AddPodcastPanel(): ReactNode {
  const { all, chosen } = useChildren();
  const [ticked, setTicked] = useState<string[] | null>(null);
  const childIds = ticked ?? (chosen ? [chosen] : all).map(({ id }) => id);
  return (
    <Panel
      title="Ajouter un podcast"
      description="L’abonnement couvre aussi les épisodes à venir. Les épisodes explicites et les bandes-annonces sont écartés."
    >
      {all.length > 0 && (
        <Checkbox.Group label="Pour qui" value={childIds} onChange={setTicked}>
          <Group mt={4}>
            {all.map(({ id, name }) => (
              <Checkbox key={id} value={id} label={name} />
            ))}
          </Group>
        </Checkbox.Group>
      )}
      <Tabs defaultValue="directory">
        <Tabs.List>
          {WAYS.map(({ value, label }) => (
            <Tabs.Tab key={value} value={value}>
              {label}
            </Tabs.Tab>
          ))}
        </Tabs.List>
        {WAYS.map(({ value, Way }) => (
          <Tabs.Panel key={value} value={value} pt="md">
            <Way childIds={childIds} />
          </Tabs.Panel>
        ))}
      </Tabs>
    </Panel>
  );
}
