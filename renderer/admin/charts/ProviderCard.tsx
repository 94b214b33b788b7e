import { Button, Group, Text, Title } from '@mantine/core';
import { IconFileImport, IconFolder } from '@tabler/icons-react';
import { type DragEvent, type ReactNode, useState } from 'react';
import { type Provider, SOURCE_LABELS } from '#shared/charts.ts';
import type { ChartsOverview } from '#shared/contract/charts.ts';
import { counted } from '#shared/text.ts';
import { pathOf } from '../../core/bridge.ts';
import { useAction } from '../../core/queries.ts';
import classes from './charts.module.css';

const WHERE_PUBLISHED: Record<Provider, string> = {
  france: 'Le Top Singles du SNEP (snepmusique.com), repris en CSV sur GitHub par Camil444/top-single-snep.',
  global:
    'Les classements mondiaux de chart2000.com, de tsort.info et de Spotify (charts.spotify.com, ou Kaggle).',
  billboard:
    'Le Hot 100 américain, sur GitHub (utdata/rwd-billboard-data, mhollingshead/billboard-hot-100) et sur Kaggle.',
  musicoset:
    'Sur le site du jeu de données MusicOSet (Silva, Rocha et Moro). Importez ensemble songs.csv, song_pop.csv et artists.csv.',
};

interface Props {
  provider: Provider;
  total: ChartsOverview['totals'][number] | undefined;
  busy: boolean;
  onPaths: (paths: string[]) => void;
}

export function ProviderCard({ provider, total, busy, onPaths }: Props): ReactNode {
  const label = SOURCE_LABELS[provider];
  const [hovered, setHovered] = useState(false);
  const take = (paths: string[]): void => {
    if (paths.length > 0) onPaths(paths);
  };
  const choose = useAction('charts.choose', { onSuccess: take });

  function hover(event: DragEvent): void {
    event.preventDefault();
    event.dataTransfer.dropEffect = busy ? 'none' : 'copy';
    event.stopPropagation();
    setHovered(!busy);
  }
  function drop(event: DragEvent): void {
    event.preventDefault();
    setHovered(false);
    if (!busy) take(Array.from(event.dataTransfer.files, (file) => pathOf(file)));
  }

  return (
    <div
      className={classes.provider}
      data-hovered={hovered || undefined}
      onDragOver={hover}
      onDragLeave={() => setHovered(false)}
      onDrop={drop}
    >
      <Group justify="space-between" align="baseline" gap="xs">
        <Title order={3} size="h5">
          {label}
        </Title>
        <Text size="sm" fw={total && 700} c={total ? undefined : 'dimmed'}>
          {total
            ? `${counted(total.rows, 'ligne')}, dernier import le ${new Date(total.importedAt).toLocaleDateString('fr-FR')}`
            : 'Aucune ligne'}
        </Text>
      </Group>
      <Text size="sm" c="dimmed" flex={1}>
        {WHERE_PUBLISHED[provider]}
      </Text>
      <Group gap="xs">
        <Button
          variant="light"
          leftSection={<IconFileImport size="1.125rem" />}
          disabled={busy}
          onClick={() => choose.mutate({ what: 'files' })}
        >
          Importer {label}
        </Button>
        <Button
          variant="subtle"
          leftSection={<IconFolder size="1.125rem" />}
          disabled={busy}
          aria-label={`Un dossier ${label}`}
          onClick={() => choose.mutate({ what: 'folder' })}
        >
          Un dossier
        </Button>
      </Group>
    </div>
  );
}
