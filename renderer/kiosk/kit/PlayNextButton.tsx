import { IconCornerDownRight } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { Item } from '#shared/music.ts';
import { useAction } from '../../core/queries.ts';
import { BigButton } from './BigButton.tsx';
import { cheer } from './cheer.ts';

export function PlayNextButton({ item }: { item: Item }): ReactNode {
  const queue = useAction('player.playNext', {
    errorTitle: 'Impossible d’ajouter ce titre à la file d’attente',
    onSuccess: () => cheer('⏭️', 'Ajouté à la file d’attente'),
  });
  return (
    <BigButton
      iconOnly
      icon={<IconCornerDownRight />}
      label={`Lire ensuite\u00a0: ${item.title}`}
      title="Lire ensuite"
      disabled={!item.available}
      onClick={() => queue.mutate({ uri: item.uri })}
    />
  );
}
