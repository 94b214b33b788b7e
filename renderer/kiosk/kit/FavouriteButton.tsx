import { IconHeart, IconHeartFilled } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { Entry } from '#shared/music.ts';
import { FAVOURITE_LABELS } from '#shared/playlists.ts';
import { useAction, useCall } from '../../core/queries.ts';
import { BigButton } from './BigButton.tsx';
import { cheer } from './cheer.ts';

const HEART = 'light-dark(var(--mantine-color-red-7), var(--mantine-color-red-3))';

export function FavouriteButton({ entry }: { entry: Entry }): ReactNode {
  const loved = useCall('favourites.uris').data?.includes(entry.uri) ?? false;
  const toggle = useAction('favourites.toggle', {
    errorTitle: FAVOURITE_LABELS.failed,
    onSuccess: ({ favourite }) =>
      cheer(favourite ? '❤️' : '🤍', FAVOURITE_LABELS[favourite ? 'added' : 'removed']),
  });
  return (
    <BigButton
      iconOnly
      tone={loved ? 'rose' : 'white'}
      icon={loved ? <IconHeartFilled color={HEART} /> : <IconHeart color={HEART} />}
      label={`${loved ? 'Retirer des favoris' : 'Ajouter aux favoris'}\u00a0: ${entry.title}`}
      onClick={() => toggle.mutate({ uri: entry.uri })}
    />
  );
}
