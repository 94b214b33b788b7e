import { Switch } from '@mantine/core';
import type { ReactNode } from 'react';
import type { KioskOptions } from '#shared/contract/shell.ts';
import { call } from '../../core/bridge.ts';
import { useCall } from '../../core/queries.ts';
import { Loaded } from '../../ui/Loaded.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { DraftForm } from './DraftForm.tsx';
import { type DraftDrawer, useDraft } from './useDraft.ts';

const OPTIONS = [
  {
    name: 'openAtLogin',
    label: 'Ouvrir Ritournelle avec la session',
    description: 'L’application se lance dès que cette session de l’ordinateur s’ouvre.',
  },
  {
    name: 'alwaysStartLocked',
    label: 'Toujours démarrer verrouillé',
    description: 'Elle s’ouvre en plein écran sur le choix des profils, même si vous l’aviez déverrouillée.',
  },
] as const;

const drawer: DraftDrawer<KioskOptions> = new Map();

function Options({ saved }: { saved: KioskOptions }): ReactNode {
  const draft = useDraft(saved, drawer);
  return (
    <DraftForm draft={draft} save={() => call('kiosk.setOptions', draft.value)}>
      <Panel
        title="Démarrage de l’espace enfant"
        description="Aucune application ne peut bloquer tous les raccourcis du système. Une session réservée aux enfants, sans droits d’administrateur, ferme cette porte."
      >
        {OPTIONS.map(({ name, ...words }) => (
          <Switch
            key={name}
            {...words}
            checked={draft.value[name]}
            onChange={({ currentTarget }) => draft.change({ ...draft.value, [name]: currentTarget.checked })}
          />
        ))}
      </Panel>
    </DraftForm>
  );
}

export function KioskPanel(): ReactNode {
  return (
    <Loaded query={useCall('kiosk.options')} errorTitle="Impossible de charger les options de démarrage">
      {(saved) => <Options saved={saved} />}
    </Loaded>
  );
}
