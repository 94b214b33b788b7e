import { IconPlaylistAdd } from '@tabler/icons-react';
import { lazy, type ReactNode } from 'react';
import type { Item } from '#shared/music.ts';
import { BigButton } from './BigButton.tsx';
import { useOpenDialog } from './dialogs.ts';

const AddToPlaylist = lazy(async () => ({
  default: (await import('./AddToPlaylist.tsx')).AddToPlaylist,
}));

export function AddToPlaylistButton({ item }: { item: Item }): ReactNode {
  const open = useOpenDialog();
  return (
    <BigButton
      iconOnly
      icon={<IconPlaylistAdd />}
      label={`Ajouter à une playlist\u00a0: ${item.title}`}
      onClick={() => open((close) => <AddToPlaylist item={item} onClose={close} />)}
    />
  );
}
