import type { Notices } from '../../household/notices.ts';
import type { Api } from '../api/client.ts';
import { isBecause } from '../failures.ts';

/** What a parent is asked to allow. */
export const SCOPES = [
  'streaming',
  'user-read-email',
  'user-read-private',
  'user-read-playback-state',
  'user-modify-playback-state',
  'playlist-read-private',
  'playlist-read-collaborative',
  'playlist-modify-private',
  // Shows and their episodes.
  'user-read-playback-position',
  // Deleting a mirrored playlist.
  'user-library-modify',
  'user-follow-modify',
  'playlist-modify-public',
];

export const scopeNoticeKey = (parentId: string): string => `spotify-scopes:${parentId}`;

/** A consent given for fewer scopes goes on working. The parent is asked for a new one only once a call needs it. */
export function noticingMissingScopes(api: Api, notices: Pick<Notices, 'post'>): Api {
  return (caller, ...request) =>
    api(caller, ...request).catch((error: unknown) => {
      if (isBecause(error, 'missingScope')) {
        notices.post({
          key: scopeNoticeKey(caller.parentId),
          level: 'info',
          title: 'Spotify demande un nouvel accord',
          message:
            'La musique marche toujours. Reconnectez Spotify pour ouvrir ses podcasts, et pour en retirer la copie d’une playlist supprimée.',
          action: { label: 'Reconnecter Spotify', route: '/spotify-connect' },
        });
      }
      throw error;
    });
}
