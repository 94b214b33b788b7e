import type { ReactNode } from 'react';
import { TUNES_URI } from '#shared/music.ts';
import { useShelf } from '../../player/useMusic.ts';
import { Carousel } from '../kit/Carousel.tsx';
import { useLook } from '../kit/look.ts';
import { SeeAll } from '../kit/SeeAll.tsx';
import { CollectionTile } from '../kit/Tiles.tsx';
import { PATHS } from '../kit/paths.ts';

export const SHELVES = {
  album: { emoji: '💿', title: 'Albums' },
  artist: { emoji: '🎤', title: 'Artistes' },
  folder: { emoji: '🗂️', title: 'Dossiers' },
} as const;
export type ShelfKind = keyof typeof SHELVES;

/** How many tiles a row holds before it offers a page of its own. */
export const ROW_LENGTH = 12;

export function Shelf({ kind }: { kind: ShelfKind }): ReactNode {
  const { entries: all, loadMore } = useShelf(kind);
  const { sober } = useLook();
  const entries = all.filter(({ uri }) => !sober || uri !== TUNES_URI);
  if (entries.length === 0) return null;
  const isLong = loadMore !== null || entries.length > ROW_LENGTH;
  return (
    <Carousel
      {...SHELVES[kind]}
      actions={isLong && <SeeAll to={`${PATHS.shelf}/${kind}`} what={SHELVES[kind].title} />}
    >
      {entries.slice(0, ROW_LENGTH).map((collection) => (
        <CollectionTile key={collection.uri} collection={collection} />
      ))}
    </Carousel>
  );
}
