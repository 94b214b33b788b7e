import { IconPlaylistAdd, IconShieldHalfFilled } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { type Entry, isItem } from '#shared/music.ts';
import { openAddToPlaylist } from './AddToPlaylist.tsx';
import { openChildAccess } from './ChildAccess.tsx';
import { FavouriteButton } from './FavouriteButton.tsx';
import { IconButton } from '../kit/IconButton.tsx';
import { holdsItems } from './labels.ts';
import { type Among, PlayButton } from './PlayButton.tsx';

/** All that a parent can do with a result. */
export function EntryActions({ entry, among }: { entry: Entry; among?: Among }): ReactNode {
  return (
    <>
      {isItem(entry) && <FavouriteButton item={entry} />}
      {holdsItems(entry) && (
        <IconButton
          label={`Ajouter ${entry.title} à une playlist`}
          icon={IconPlaylistAdd}
          onClick={() => openAddToPlaylist(entry)}
        />
      )}
      {entry.kind !== 'playlist' && (
        <IconButton
          label={`Autoriser ou bloquer ${entry.title}`}
          icon={IconShieldHalfFilled}
          onClick={() => openChildAccess(entry)}
        />
      )}
      {holdsItems(entry) && <PlayButton entry={entry} among={among} />}
    </>
  );
}
