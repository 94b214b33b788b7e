import { IconArrowBackUp } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { useAction } from '../../core/queries.ts';
import { Suggestions } from '../discovery/Themes.tsx';
import { Favourites } from '../collections/Favourites.tsx';
import { History } from '../collections/History.tsx';
import { useOffer } from '../kit/allowance.ts';
import { BigButton } from '../kit/BigButton.tsx';
import { useLook } from '../kit/look.ts';
import { Message } from '../kit/Message.tsx';
import { Sections } from '../kit/Section.tsx';
import { Search } from '../search/Search.tsx';
import { Playlists } from './Playlists.tsx';

const SUGGESTED = 5;

/** Stays for as long as the child is on this screen: a toast would be gone before it was understood. */
function UndoDeletion(): ReactNode {
  const [address, setAddress] = useSearchParams();
  const id = address.get('deleted');
  const restore = useAction('playlists.restore', { onSuccess: () => setAddress({}, { replace: true }) });
  return (
    id && (
      <Message
        role="status"
        emoji="🗑️"
        tone="sun"
        title="Playlist supprimée"
        message={'Tu as changé d’avis\u00a0?'}
      >
        <BigButton icon={<IconArrowBackUp />} label="Annuler" onClick={() => restore.mutate({ id })} />
      </Message>
    )
  );
}

export function PlaylistsTab(): ReactNode {
  const look = useLook();
  const withMusic = ['all', 'music'].includes(useOffer());
  return (
    <Sections title="Playlists">
      <UndoDeletion />
      <Playlists />
      {look.reads && <Search />}
      {withMusic && <Suggestions most={SUGGESTED} />}
      <Favourites />
      <History />
    </Sections>
  );
}
