import type { UseFormReturnType } from '@mantine/form';
import type { FormEventHandler } from 'react';
import { playlistUri, type Uri } from '#shared/music.ts';
import {
  DEFAULT_PLAYLIST_EMOJI,
  type Playlist,
  PLAYLIST_EMOJIS,
  type PlaylistEmoji,
} from '#shared/playlists.ts';
import { useAction } from '../../core/queries.ts';
import { toast } from '../../core/toast.ts';
import { type FormDrawer, useKeptForm } from '../kit/keptForms.ts';
import { warnOfSensitive } from './warnings.ts';

interface Values {
  title: string;
  description: string;
  emoji: PlaylistEmoji;
  childIds: string[];
}

/** By the playlist's id, or by what a new one is made from. */
export const playlistDrawer: FormDrawer<Values> = new Map();

export interface PlaylistFormOptions {
  /** The playlist to edit; without it, a new one is made. */
  playlist?: Playlist;
  /** The children ticked at first, for a new one. */
  childIds?: string[];
  /** What a new one is named after and filled from. */
  from?: { uri: Uri; title: string };
  onSaved: (id: string) => void;
}

export interface PlaylistForm {
  form: UseFormReturnType<Values>;
  onSubmit: FormEventHandler<HTMLFormElement>;
  pending: boolean;
}

export function usePlaylistForm({
  playlist,
  childIds = [],
  from,
  onSaved,
}: PlaylistFormOptions): PlaylistForm {
  const form = useKeptForm(
    playlistDrawer,
    {
      title: playlist?.collection.title ?? from?.title ?? '',
      description: playlist?.ownDescription ?? '',
      emoji: PLAYLIST_EMOJIS.find((emoji) => emoji === playlist?.collection.emoji) ?? DEFAULT_PLAYLIST_EMOJI,
      childIds: playlist?.childIds ?? childIds,
    },
    playlist?.id ?? from?.uri,
  );
  function saved(message: string, id: string, title: string): void {
    toast.success(message, title);
    onSaved(id);
  }
  const fill = useAction('playlists.fill', {
    errorTitle: 'La playlist est créée, mais elle est restée vide',
    onSuccess(_, { id }) {
      saved('Playlist créée', id, form.values.title);
      warnOfSensitive([playlistUri(id)], form.values.childIds);
    },
  });
  const create = useAction('playlists.create', {
    form,
    errorTitle: 'Impossible de créer la playlist partagée',
    onSuccess: ({ id }, { title }) =>
      from ? fill.mutate({ id, from: from.uri }) : saved('Playlist créée', id, title),
  });
  const update = useAction('playlists.update', {
    form,
    errorTitle: 'Impossible de modifier la playlist',
    onSuccess(_, { id, title, childIds: sharedWith }) {
      saved('Playlist modifiée', id, title);
      const newcomers = sharedWith.filter((childId) => !playlist?.childIds.includes(childId));
      if (newcomers.length > 0) warnOfSensitive([playlistUri(id)], newcomers);
    },
  });
  return {
    form,
    onSubmit: form.onSubmit((values) =>
      playlist ? update.mutate({ ...values, id: playlist.id }) : create.mutate(values),
    ),
    pending: create.isPending || fill.isPending || update.isPending,
  };
}
