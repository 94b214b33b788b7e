import { type Entry, type EntryKind, grows, isItem, type Item, schemeOf } from '#shared/music.ts';
import { type Refusal, REFUSAL_LABELS } from '#shared/rules.ts';
import { counted, quoted } from '#shared/text.ts';
import { creditOf } from '../../ui/format.ts';

const KIND_LABELS: Record<EntryKind, string> = {
  track: 'Titre',
  episode: 'Épisode',
  album: 'Album',
  artist: 'Artiste',
  playlist: 'Playlist',
  show: 'Émission',
  folder: 'Dossier',
};

export const isFromSpotify = ({ uri }: Entry): boolean => schemeOf(uri) === 'spotify';

/** A Spotify artist holds albums rather than tracks, so it can only be opened. */
export const holdsItems = (entry: Entry): boolean => !(entry.kind === 'artist' && isFromSpotify(entry));

/** The line under a title. */
export function subtitleOf(entry: Entry): string {
  const isBook = entry.kind === 'show' && !grows(entry.uri);
  const parts = isItem(entry)
    ? [creditOf(entry), entry.kind === 'track' && entry.album]
    : [
        isBook ? 'Histoire' : KIND_LABELS[entry.kind],
        entry.kind !== 'artist' && creditOf(entry),
        entry.total !== null &&
          holdsItems(entry) &&
          counted(entry.total, entry.kind === 'show' ? 'épisode' : 'titre'),
      ];
  return parts.filter(Boolean).join(' · ');
}

export function refusalText({ reason, match }: Refusal): string {
  if (reason === 'sourceClosed' && match) return match;
  const named = match && reason !== 'blockedTrack';
  return `${REFUSAL_LABELS[reason]}${named ? ` ${quoted(match)}` : ''}`;
}

export function namesOf({ title, artists, album }: Item): Record<'title' | 'artist' | 'album', string> {
  return {
    title: title || 'Titre inconnu',
    artist: artists.join(', ') || 'Artiste inconnu',
    album: album || 'Album inconnu',
  };
}
