import { type Entry, isItem } from '#shared/music.ts';
import type { Block } from '#shared/rules.ts';
import { blockOf, type BlockTarget } from '#shared/verdicts.ts';

export interface BlockChoice {
  label: string;
  block: BlockTarget;
}

const ITSELF: Partial<Record<Entry['kind'], string>> = {
  track: 'Ce titre',
  episode: 'Cet épisode',
  album: 'Cet album',
  show: 'Cette émission',
  artist: 'Cet artiste',
};

const named = (kind: Block['kind'], name: string): BlockTarget => ({ kind, name, artist: null, uri: null });

/** The album or the show that holds an item. */
function holderChoices(entry: Entry): BlockChoice[] {
  if (!isItem(entry) || !entry.album) return [];
  if (entry.kind === 'episode')
    return [{ label: `L'émission ${entry.album}`, block: named('show', entry.album) }];
  const uri = entry.within.find((holder) => holder.includes(':album:'));
  return uri ? [{ label: `L'album ${entry.album}`, block: { ...named('album', entry.album), uri } }] : [];
}

/** The ways in which an entry can be blocked. */
export function blockChoices(entry: Entry): BlockChoice[] {
  const [label, block] = [ITSELF[entry.kind], blockOf(entry)];
  const artists = entry.kind === 'track' || entry.kind === 'album' ? [...new Set(entry.artists)] : [];
  return [
    ...(label && block ? [{ label, block }] : []),
    ...holderChoices(entry),
    ...artists.map((name) => ({ label: `L'artiste ${name}`, block: named('artist', name) })),
  ];
}
