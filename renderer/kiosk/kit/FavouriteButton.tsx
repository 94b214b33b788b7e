import { IconHeart, IconHeartFilled } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { Item } from '#shared/music.ts';
import { FAVOURITE_LABELS } from '#shared/playlists.ts';
import { useAction, useCall } from '../../core/queries.ts';
import { BigButton } from './BigButton.tsx';
import { cheer } from './cheer.ts';

export function FavouriteButton({ item }: { item: Item }): ReactNode {
  const loved = useCall('favourites.uris').data?.includes(item.uri) ?? false;
  const toggle = useAction('favourites.toggle', {
    errorTitle: FAVOURITE_LABELS.failed,
    onSuccess: ({ favourite }) =>
      cheer(favourite ? '❤️' : '🤍', FAVOURITE_LABELS[favourite ? 'added' : 'removed']),
  });
  return (
    <BigButton
      iconOnly
      tone={loved ? 'rose' : 'white'}
      icon={
        loved ? (
          <IconHeartFilled color="var(--mantine-color-red-7)" />
        ) : (
          <IconHeart color="var(--mantine-color-red-7)" />
        )
      }
      label={`${loved ? 'Retirer des favoris' : 'Ajouter aux favoris'}\u00a0: ${item.title}`}
      onClick={() => toggle.mutate({ uri: item.uri })}
    />
  );
}
