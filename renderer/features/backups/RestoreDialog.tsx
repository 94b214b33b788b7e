import { Button, Checkbox, Group, Modal, Stack, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import type { RestorePreview } from '#shared/contract/safekeeping.ts';
import { useAction } from '../../core/queries.ts';
import { Lines } from './Lines.tsx';
import { contentsInWords } from './wording.ts';

const WHAT_STAYS = {
  restore:
    'Les playlists, les favoris et l’historique deviennent ceux de la sauvegarde. Les mots de passe, les codes PIN, les réglages de cet ordinateur et le temps écouté aujourd’hui ne changent pas. Vos données actuelles sont d’abord mises de côté.',
  firstLaunch:
    'Les profils, les règles, les playlists et l’historique sont repris. Chacun se connecte ensuite avec son mot de passe ou son code habituel.',
  undo: 'Tout redevient comme avant la restauration, règles comprises. Seuls restent les mots de passe et codes PIN d’aujourd’hui, la connexion à Spotify et le temps écouté. Ce qui a été fait depuis est d’abord mis de côté.',
};

interface Props {
  title: string;
  preview: RestorePreview;
  /** The computer has no parent yet. */
  firstLaunch?: boolean;
  onClose: () => void;
}

export function RestoreDialog({ title, preview, firstLaunch, onClose }: Props): ReactNode {
  const { ticket, isUndo, contents, changes, loosenings } = preview;
  const [loosen, setLoosen] = useState(false);
  const restore = useAction(firstLaunch ? 'backups.restoreAtFirstLaunch' : 'backups.restorePreviewed', {
    errorTitle: 'Impossible de restaurer ces données',
  });
  return (
    <Modal opened size="lg" title={title} onClose={onClose}>
      <Stack>
        <Text fw={700}>{contentsInWords(contents)}</Text>
        <Text size="sm">{WHAT_STAYS[firstLaunch ? 'firstLaunch' : isUndo ? 'undo' : 'restore']}</Text>
        <Lines title="Ce qui change" lines={changes} />
        <Lines
          title={
            isUndo ? 'Règles qui redeviennent plus souples' : 'Règles plus souples dans cette sauvegarde'
          }
          lines={loosenings}
        />
        {!isUndo && loosenings.length > 0 && (
          <Checkbox
            label="Reprendre aussi ces règles plus souples"
            description="Sinon, chaque règle reste la plus stricte des deux."
            checked={loosen}
            onChange={({ currentTarget }) => setLoosen(currentTarget.checked)}
          />
        )}
        <Group justify="flex-end" gap="xs">
          <Button variant="default" onClick={onClose}>
            Annuler
          </Button>
          <Button loading={restore.isPending} onClick={() => restore.mutate({ ticket, loosen })}>
            Restaurer et redémarrer
          </Button>
        </Group>
      </Stack>
    </Modal>
  );
}
