import { Alert, Button, Group, NativeSelect } from '@mantine/core';
import { IconSparkles } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { ENRICH_SIZE, PREVIEW_SIZE } from '#shared/charts.ts';
import type { Enrichment } from '#shared/contract/charts.ts';
import { MUSIC_STYLES, type MusicStyle } from '#shared/music.ts';
import { counted } from '#shared/text.ts';
import { useAction, useCall } from '../../core/queries.ts';
import { toast } from '../../core/toast.ts';
import { EmptyState } from '../../ui/EmptyState.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { PreviewTable } from './PreviewTable.tsx';

const ENRICH_FAILED = 'Enrichissement interrompu';

interface Props {
  years: number[];
  year: number;
  onYear: (year: number) => void;
  busy: boolean;
  pausedYear: number | null;
}

function toastEnrichment({ enriched, missed, remaining, stopped }: Enrichment): void {
  const counts = `${counted(enriched, 'titre enrichi', 'titres enrichis')}, ${counted(missed, 'introuvable')}, ${counted(remaining, 'restant')}.`;
  if (!stopped) toast.success('Enrichissement terminé', counts);
  else if (stopped.code === 'CANCELLED') toast.info(ENRICH_FAILED, counts);
  else toast.error(ENRICH_FAILED, `${stopped.message.replace(/\.?$/, '.')} ${counts}`);
}

export function Preview({ years, year, onYear, busy, pausedYear }: Props): ReactNode {
  const [style, setStyle] = useState<MusicStyle | null>(null);
  const rows = useCall('charts.preview', { year, style }, { keepPrevious: true });
  const enrich = useAction('charts.enrich', { errorTitle: ENRICH_FAILED, onSuccess: toastEnrichment });
  const cancel = useAction('charts.cancel');

  return (
    <Panel
      title={`Aperçu du top ${PREVIEW_SIZE}`}
      description={`«\u00a0Enrichir\u00a0» cherche sur Spotify ${ENRICH_SIZE} titres de l’année à la fois, avec leur pochette et leur mention explicite.`}
    >
      <Group align="flex-end">
        <NativeSelect
          label="Année"
          data={years.map(String)}
          value={year}
          onChange={({ target }) => onYear(Number(target.value))}
        />
        <NativeSelect
          label="Style"
          data={[{ value: '', label: 'Tous les styles' }, ...MUSIC_STYLES]}
          value={style ?? ''}
          onChange={({ target }) => setStyle(MUSIC_STYLES.find((name) => name === target.value) ?? null)}
        />
        <Button
          variant="light"
          ml="auto"
          leftSection={<IconSparkles size="1.125rem" />}
          disabled={busy}
          onClick={() => enrich.mutate({ year })}
        >
          Enrichir {year}
        </Button>
      </Group>
      {pausedYear && !busy && (
        <Alert color="orange" role="status">
          <Group justify="space-between">
            L’enrichissement de {pausedYear} reprendra de lui-même quand Spotify le permettra.
            <Button size="xs" variant="default" onClick={() => cancel.mutate(undefined)}>
              Ne pas reprendre
            </Button>
          </Group>
        </Alert>
      )}
      <Loaded query={rows} errorTitle="Impossible de charger le catalogue">
        {(songs) =>
          songs.length > 0 ? (
            <PreviewTable songs={songs} />
          ) : (
            <EmptyState
              emoji="📻"
              title="Aucun titre de ce style"
              message="Les styles viennent des fichiers qui donnent des genres, comme ceux de MusicOSet."
            />
          )
        }
      </Loaded>
    </Panel>
  );
}
