import { Alert, Button, Checkbox, Group, Stack, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import type { OutputOf } from '#shared/contract/index.ts';
import type { Uri } from '#shared/music.ts';
import { counted } from '#shared/text.ts';
import { toast } from '../../../core/toast.ts';
import { EmptyState } from '../../../ui/EmptyState.tsx';
import { VirtualList } from '../../../ui/VirtualList.tsx';
import { EntryRow, Note, ROW_HEIGHT } from '../../entries/EntryRow.tsx';
import { refusalText } from '../../entries/labels.ts';
import { PlayButton } from '../../entries/PlayButton.tsx';
import type { Approvals } from '../../entries/useApprovals.ts';

interface Props {
  found: OutputOf<'discovery.themeFor'>;
  approvals: Approvals;
  /** Below that level, a track that the child already gets can still be approved for later. */
  strict: boolean;
  onDone: () => void;
}

/** Approves the ticked tracks of this very list. What another rule holds back cannot be ticked. */
export function ThemeTracks({ found: { tracks, failure }, approvals, strict, onDone }: Props): ReactNode {
  const [unticked, setUnticked] = useState<ReadonlySet<Uri>>(new Set());
  const approved = tracks.map(({ item }) => item.uri).filter(approvals.has);
  const open = tracks
    .filter(
      ({ item, refusal, awaitsApproval }) => (refusal ? awaitsApproval : !strict) && !approvals.has(item.uri),
    )
    .map(({ item }) => item.uri);
  const ticked = open.filter((uri) => !unticked.has(uri));

  function apply(uris: Uri[], wanted: boolean): void {
    approvals.set(uris, wanted, () => {
      toast.success(wanted ? 'Thème approuvé' : 'Approbation retirée', counted(uris.length, 'titre'));
      onDone();
    });
  }

  return (
    <Stack gap="sm">
      {failure && (
        <Alert color="orange" title="Cette liste est incomplète">
          {failure.message}
        </Alert>
      )}
      {tracks.length === 0 ? (
        <EmptyState
          emoji="🤷"
          title="Aucun titre pour ce thème"
          message="Ajoutez un dossier de musique ou connectez Spotify pour en trouver."
        />
      ) : (
        <>
          <Text size="sm" c="dimmed">
            Seuls les titres cochés ici seront approuvés, et non ceux que ce thème trouvera plus tard.
          </Text>
          <VirtualList
            label="Titres du thème"
            rows={tracks}
            rowHeight={ROW_HEIGHT}
            maxHeight="max(12rem, 100vh - 19rem)"
          >
            {({ item, refusal }) => {
              const choosable = open.includes(item.uri);
              const note = refusal ? (
                <Note color="orange">{refusalText(refusal)}</Note>
              ) : (
                <Note color="leaf">Déjà accessible</Note>
              );
              return (
                <EntryRow entry={item} notes={!choosable && note}>
                  <PlayButton entry={item} />
                  <Checkbox
                    size="md"
                    ml="xs"
                    aria-label={item.title}
                    disabled={!choosable}
                    checked={choosable ? ticked.includes(item.uri) : !refusal}
                    onChange={() => setUnticked(unticked.symmetricDifference(new Set([item.uri])))}
                  />
                </EntryRow>
              );
            }}
          </VirtualList>
        </>
      )}
      <Group justify="flex-end" gap="xs">
        {approved.length > 0 && (
          <Button variant="subtle" color="red" mr="auto" onClick={() => apply(approved, false)}>
            Retirer l'approbation de {counted(approved.length, 'titre')}
          </Button>
        )}
        <Button variant="default" onClick={onDone}>
          Annuler
        </Button>
        {open.length > 0 && (
          <Button disabled={ticked.length === 0} onClick={() => apply(ticked, true)}>
            Approuver {counted(ticked.length, 'titre')}
          </Button>
        )}
      </Group>
    </Stack>
  );
}
