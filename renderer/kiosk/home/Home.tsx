import { type ReactNode } from 'react';
import { useCall } from '../../core/queries.ts';
import { DailyPicks } from '../dailyPick/DailyPicks.tsx';
import { ROW_LENGTH, Shelf } from '../discovery/Shelf.tsx';
import { ThemeCarousel } from '../discovery/Themes.tsx';
import { useOffer } from '../kit/allowance.ts';
import { Carousel } from '../kit/Carousel.tsx';
import { useLook } from '../kit/look.ts';
import { Message } from '../kit/Message.tsx';
import { Sections } from '../kit/Section.tsx';
import { SeeAll } from '../kit/SeeAll.tsx';
import { CollectionTile, ItemTile } from '../kit/Tiles.tsx';
import { amongItems } from '../kit/usePlay.ts';
import { PATHS } from '../kit/paths.ts';
import { Playlists } from '../playlists/Playlists.tsx';
import { Answers } from '../requests/Answers.tsx';
import { Search } from '../search/Search.tsx';
import { WhatParentsSee } from '../layout/WhatParentsSee.tsx';
import { ContinueListening } from '../stories/ContinueListening.tsx';
import { Shows } from '../stories/Shows.tsx';
import { useShows } from '../stories/useShows.ts';
import { Favourites } from '../collections/Favourites.tsx';
import { Greeting } from './Greeting.tsx';
import { History } from '../collections/History.tsx';
import { LittleHome } from './LittleHome.tsx';
import { MomentPlaylist } from './MomentPlaylist.tsx';
import { TopFive } from './TopFive.tsx';

function SpotifyBanner(): ReactNode {
  if (useCall('spotify.readiness').data !== 'disconnected') return null;
  return (
    <Message
      role="status"
      tone="coral"
      emoji="🔌"
      title="Demande à un parent de se connecter à Spotify"
      message="En attendant, tu peux écouter la musique de la maison."
    />
  );
}

function Stories(): ReactNode {
  const { entries } = useShows();
  if (entries.length === 0) return null;
  return (
    <Carousel
      emoji="📚"
      title="Histoires & Podcasts"
      actions={<SeeAll to={PATHS.stories} what="Histoires" />}
    >
      {entries.slice(0, ROW_LENGTH).map((show) => (
        <CollectionTile key={show.uri} collection={show} />
      ))}
    </Carousel>
  );
}

function Approved(): ReactNode {
  const items = useCall('discovery.approved').data ?? [];
  if (items.length === 0) return null;
  const among = amongItems(items);
  return (
    <Carousel
      emoji="🎁"
      title="Choisis pour toi"
      tone="mint"
      actions={<SeeAll to={PATHS.approved} what="Choisis pour toi" />}
    >
      {items.slice(0, ROW_LENGTH).map((item) => (
        <ItemTile key={item.uri} item={item} among={among} />
      ))}
    </Carousel>
  );
}

/** What the child was hearing, then the rest. A row that would be empty is left to its own tab. */
function MiddleHome(): ReactNode {
  return (
    <>
      <ContinueListening withSong />
      <Search />
      <TopFive />
      <ThemeCarousel />
      <Playlists asBanner />
      <Stories />
      <Approved />
      <DailyPicks />
      <Shelf kind="album" />
      <Favourites unlessEmpty />
      <History unlessEmpty />
    </>
  );
}

function BigHome(): ReactNode {
  return (
    <>
      <Search />
      <ContinueListening />
      <History unlessEmpty />
      <TopFive />
      <Playlists asBanner />
      <Shelf kind="album" />
      <Shelf kind="artist" />
      <Approved />
      <Stories />
      <DailyPicks />
    </>
  );
}

export function Home(): ReactNode {
  const { name } = useLook();
  const offer = useOffer();
  if (name === 'little') return <LittleHome />;
  if (offer === 'stories' || offer === 'playlist') {
    return (
      <Sections>
        <Greeting />
        <Answers />
        <ContinueListening />
        {offer === 'stories' ? <Shows /> : <MomentPlaylist />}
        <Approved />
      </Sections>
    );
  }
  return (
    <Sections>
      <Greeting />
      <SpotifyBanner />
      <Answers />
      {name === 'big' ? <BigHome /> : <MiddleHome />}
      <WhatParentsSee />
    </Sections>
  );
}
