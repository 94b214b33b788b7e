import { NativeSelect, Progress, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { counted } from '#shared/text.ts';
import { useAction, useCall } from '../../core/queries.ts';
import { Loaded } from '../../ui/Loaded.tsx';
import { Panel } from '../../ui/Panel.tsx';

const CAPS_IN_MEGABYTES = [0, 500, 1000, 2000, 5000, 10_000, 20_000];
/** At 128 kbit/s. */
const MEGABYTES_AN_HOUR = 58;

function sizeLabel(megabytes: number): string {
  const [amount, unit] = megabytes < 1000 ? [megabytes, 'Mo'] : [megabytes / 1000, 'Go'];
  return `${amount.toLocaleString('fr-FR', { maximumFractionDigits: 1 })}\u00a0${unit}`;
}

function capLabel(megabytes: number): string {
  if (megabytes === 0) return 'Ne rien garder';
  return `${sizeLabel(megabytes)} (environ ${Math.round(megabytes / MEGABYTES_AN_HOUR)}\u00a0h)`;
}

export function DiskCap(): ReactNode {
  const storage = useCall('podcastAudio.storage');
  const setCap = useAction('podcastAudio.setCap', { errorTitle: 'Impossible de changer la place réservée' });
  return (
    <Panel
      title="Écoute sans connexion"
      description="Les prochains épisodes de chaque enfant sont téléchargés à l’avance. Quand la place manque, ceux qui sont commencés ou en favoris partent en dernier."
    >
      <Loaded query={storage} errorTitle="Impossible de lire la place occupée">
        {({ capMegabytes, usedBytes, episodes }) => (
          <>
            <NativeSelect
              label="Place réservée aux épisodes"
              maw="20rem"
              value={String(capMegabytes)}
              data={[...new Set([...CAPS_IN_MEGABYTES, capMegabytes])]
                .toSorted((a, b) => a - b)
                .map((cap) => ({ value: String(cap), label: capLabel(cap) }))}
              onChange={({ currentTarget }) => setCap.mutate({ megabytes: Number(currentTarget.value) })}
            />
            {capMegabytes > 0 && (
              <Progress
                aria-label="Place occupée"
                value={Math.min(100, (usedBytes / 1e6 / capMegabytes) * 100)}
              />
            )}
            <Text size="sm" c="dimmed">
              {episodes === 0
                ? 'Aucun épisode sur cet ordinateur.'
                : `${counted(episodes, 'épisode')} sur cet ordinateur, soit ${sizeLabel(usedBytes / 1e6)}.`}
            </Text>
          </>
        )}
      </Loaded>
    </Panel>
  );
}
