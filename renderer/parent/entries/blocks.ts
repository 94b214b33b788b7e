import type { Entry } from '#shared/music.ts';
import type { Block, Refusal } from '#shared/rules.ts';

export interface BlockChoice {
  label: string;
  block: Omit<Block, 'id' | 'childId'>;
}

const byName = (kind: Block['kind'], name: string): BlockChoice['block'] => ({
  kind,
  name,
  artist: null,
  uri: null,
});

/** The ways in which an entry can be blocked. */
export function blockChoices({ kind, title, artists, uri, ...entry }: Entry): BlockChoice[] {
  const itself = { kind: 'track', name: title, artist: artists[0] ?? null, uri } as const;
  const eachArtist = [...new Set(artists)].map((name) => ({
    label: `L'artiste ${name}`,
    block: byName('artist', name),
  }));
  const show = 'album' in entry ? entry.album : null;
  switch (kind) {
    case 'track':
      return [{ label: 'Ce titre', block: itself }, ...eachArtist];
    case 'episode':
      return [
        { label: 'Cet épisode', block: itself },
        ...(show ? [{ label: `L'émission ${show}`, block: byName('show', show) }] : []),
      ];
    case 'show':
      return [{ label: 'Cette émission', block: { ...byName('show', title), uri } }];
    case 'artist':
      return [{ label: 'Cet artiste', block: byName('artist', title) }];
    case 'album':
      return eachArtist;
    default:
      return [];
  }
}

const KIND_BLOCKED: Partial<Record<Refusal['reason'], Block['kind']>> = {
  blockedTrack: 'track',
  blockedArtist: 'artist',
  blockedShow: 'show',
};

/** The block that makes the gate refuse an entry, if a block does. Two songs can share a title, so its own comes first. */
export function blockBehind(refusal: Refusal, entry: Entry, blocks: Block[]): Block | undefined {
  const named = blocks.filter(
    ({ kind, name }) => kind === KIND_BLOCKED[refusal.reason] && name === refusal.match,
  );
  return (
    named.find(({ uri }) => uri === entry.uri) ??
    named.find(({ artist }) => artist === null || entry.artists.includes(artist)) ??
    named[0]
  );
}
