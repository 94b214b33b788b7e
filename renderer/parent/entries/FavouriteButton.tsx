import { IconHeart, IconHeartFilled } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { Item } from '#shared/music.ts';
import { FAVOURITE_LABELS } from '#shared/playlists.ts';
import { useAction, useCall } from '../../core/queries.ts';
import { toast } from '../../core/toast.ts';
import { IconButton } from '../kit/IconButton.tsx';

export function FavouriteButton({ item }: { item: Item }): ReactNode {
  const favourite = useCall('favourites.uris').data?.includes(item.uri) ?? false;
  const toggle = useAction('favourites.toggle', {
    errorTitle: FAVOURITE_LABELS.failed,
    onSuccess: (now) => toast.success(FAVOURITE_LABELS[now.favourite ? 'added' : 'removed'], item.title),
  });
  return (
    <IconButton
      label={favourite ? `Retirer ${item.title} de mes favoris` : `Ajouter ${item.title} à mes favoris`}
      icon={favourite ? IconHeartFilled : IconHeart}
      color={favourite ? 'red' : 'gray'}
      onClick={() => toggle.mutate({ uri: item.uri })}
    />
  );
}
