import { Checkbox, NativeSelect, SimpleGrid, Text } from '@mantine/core';
import { type ReactNode, useSyncExternalStore } from 'react';
import type { ChildForm } from '#shared/contract/accountForms.ts';
import { LOOK_LABELS, LOOK_NAMES, lookForAge, type LookName, speaksByDefault } from '#shared/looks.ts';
import { useCall } from '../../core/queries.ts';
import { frenchVoice } from '../../player/voice.ts';

const SUMMARIES: Record<LookName, string> = {
  little: 'De grandes pochettes, rien à lire ni à taper.',
  middle: 'La recherche, les playlists et les favoris.',
  big: 'Un lecteur sobre, à ses couleurs.',
};

const HOW_TO_GET_A_VOICE = {
  Win: 'Dans les Paramètres de Windows, ouvrez « Heure et langue », puis « Voix », et ajoutez la voix Français (France).',
  Mac: 'Dans les Réglages Système, ouvrez « Accessibilité », puis « Contenu énoncé », et ajoutez une voix française.',
  Linux: 'Installez les paquets speech-dispatcher et speech-dispatcher-espeak-ng.',
};

function watchVoices(onChange: () => void): () => void {
  speechSynthesis.addEventListener('voiceschanged', onChange);
  return () => speechSynthesis.removeEventListener('voiceschanged', onChange);
}

function MissingVoice(): ReactNode {
  const inWindow = useSyncExternalStore(watchVoices, () => frenchVoice() !== undefined);
  const { data: inMain } = useCall('voice.isInstalled');
  if (inMain === undefined || (inMain ?? inWindow)) return null;
  const system = (['Win', 'Mac'] as const).find((name) => navigator.userAgent.includes(name)) ?? 'Linux';
  return (
    <Text role="status" size="sm" c="orange.9">
      Cet ordinateur n’a pas de voix française&nbsp;: l’espace enfant restera muet.{' '}
      {HOW_TO_GET_A_VOICE[system]} Relancez ensuite Ritournelle.
    </Text>
  );
}

interface Props extends Pick<ChildForm, 'look' | 'speaks'> {
  age: number | null;
  onChange: (changes: Partial<ChildForm>) => void;
}

export function LookFields({ look, speaks, age, onChange }: Props): ReactNode {
  const proposed = lookForAge(age);
  const aloud = speaks ?? speaksByDefault(look ?? proposed);
  return (
    <>
      <SimpleGrid cols={2} spacing="sm">
        <NativeSelect
          label="Apparence"
          description={SUMMARIES[look ?? proposed]}
          inputWrapperOrder={['label', 'input', 'description']}
          data={[
            { value: '', label: `Selon son âge (${LOOK_LABELS[proposed]})` },
            ...LOOK_NAMES.map((value) => ({ value, label: LOOK_LABELS[value] })),
          ]}
          value={look ?? ''}
          onChange={({ currentTarget }) =>
            onChange({ look: LOOK_NAMES.find((name) => name === currentTarget.value) ?? null })
          }
        />
        <Checkbox
          mt="xl"
          label="Dire les titres et le temps à voix haute"
          checked={aloud}
          onChange={({ currentTarget }) => onChange({ speaks: currentTarget.checked })}
        />
      </SimpleGrid>
      {aloud && <MissingVoice />}
    </>
  );
}
