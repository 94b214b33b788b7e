import { hasCode } from '#shared/errors.ts';
import { type Entry, isItem } from '#shared/music.ts';
import { ALREADY_IN_PLAYLIST, type Playlist } from '#shared/playlists.ts';
import { counted, quoted } from '#shared/text.ts';
import { reportError } from '../../core/errors.ts';
import { useAction } from '../../core/queries.ts';
import { toast } from '../../core/toast.ts';
import { warnOfSensitive } from './warnings.ts';

interface Adding {
  /** An item, or all that a collection holds. */
  add: (entry: Entry, playlist: Playlist, onAdded?: () => void) => void;
  pending: boolean;
}

function onError(error: Error): void {
  if (hasCode(error, 'CONFLICT')) toast.info(ALREADY_IN_PLAYLIST.title, ALREADY_IN_PLAYLIST.message);
  else reportError(error, { title: "Impossible d'ajouter le titre à la playlist", context: 'playlists.add' });
}

export function useAddToPlaylist(): Adding {
  const addOne = useAction('playlists.add', { onError });
  const fill = useAction('playlists.fill', { onError });
  return {
    pending: addOne.isPending || fill.isPending,
    add(entry, { id, collection, childIds }, onAdded) {
      function onSuccess(reply: { added: number; already: number } | void): void {
        const { added, already } = reply ?? { added: 1, already: 0 };
        const skipped = already > 0 ? ` (${already} déjà dans la playlist)` : '';
        if (added === 0)
          toast.info(ALREADY_IN_PLAYLIST.title, `Tous les titres de ${quoted(entry.title)} y sont déjà.`);
        else
          toast.success(
            counted(added, 'titre ajouté', 'titres ajoutés'),
            `Dans ${quoted(collection.title)}${skipped}`,
          );
        if (added > 0) warnOfSensitive([entry.uri], childIds);
        onAdded?.();
      }
      if (isItem(entry)) addOne.mutate({ id, uri: entry.uri }, { onSuccess });
      else fill.mutate({ id, from: entry.uri }, { onSuccess });
    },
  };
}
