import type { RouteObject } from 'react-router-dom';
import { page } from '../core/page.ts';
import { PATHS, PLAYLISTS_PATHS } from './kit/paths.ts';

const playlists = page(() => import('./playlists/PlaylistsTab.tsx'), 'PlaylistsTab');

export const routes: RouteObject[] = [
  {
    lazy: page(() => import('./layout/KioskLayout.tsx'), 'KioskLayout'),
    children: [
      { path: PATHS.home, lazy: page(() => import('./home/Home.tsx'), 'Home') },
      ...PLAYLISTS_PATHS.map((path) => ({ path, lazy: playlists })),
      {
        path: `${PATHS.playlists}/:id`,
        lazy: page(() => import('./playlists/PlaylistPage.tsx'), 'PlaylistPage'),
      },
      {
        path: PATHS.favourites,
        lazy: page(() => import('./collections/FavouritesPage.tsx'), 'FavouritesPage'),
      },
      { path: PATHS.approved, lazy: page(() => import('./collections/ApprovedPage.tsx'), 'ApprovedPage') },
      {
        path: `${PATHS.collection}/:uri`,
        lazy: page(() => import('./collections/CollectionPage.tsx'), 'CollectionPage'),
      },
      { path: PATHS.discovery, lazy: page(() => import('./discovery/DiscoveryTab.tsx'), 'DiscoveryTab') },
      { path: `${PATHS.theme}/:id`, lazy: page(() => import('./discovery/ThemePage.tsx'), 'ThemePage') },
      { path: `${PATHS.shelf}/:kind`, lazy: page(() => import('./discovery/ShelfPage.tsx'), 'ShelfPage') },
      { path: PATHS.stories, lazy: page(() => import('./stories/StoriesTab.tsx'), 'StoriesTab') },
      { path: PATHS.nowPlaying, lazy: page(() => import('./player/NowPlaying.tsx'), 'NowPlaying') },
    ],
  },
];
