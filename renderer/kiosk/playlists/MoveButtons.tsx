import { IconArrowDown, IconArrowUp } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { Item } from '#shared/music.ts';
import { useAction } from '../../core/queries.ts';
import { BigButton } from '../kit/BigButton.tsx';

interface Props {
  playlistId: string;
  item: Item;
  above: Item | undefined;
  below: Item | undefined;
}

export function MoveButtons({ playlistId: id, item, above, below }: Props): ReactNode {
  const move = useAction('playlists.moveOwn', { errorTitle: 'Impossible de déplacer le titre' });
  const button = (verb: string, icon: ReactNode, neighbour: Item | undefined): ReactNode => (
    <BigButton
      iconOnly
      icon={icon}
      label={`${verb}\u00a0: ${item.title}`}
      disabled={!neighbour}
      onClick={() => neighbour && move.mutate({ id, uri: item.uri, over: neighbour.uri })}
    />
  );
  return (
    <>
      {button('Monter', <IconArrowUp />, above)}
      {button('Descendre', <IconArrowDown />, below)}
    </>
  );
}
