import type { RouteObject } from 'react-router-dom';
import { page } from '../../core/page.ts';

const playlists = page(() => import('./PlaylistsPage.tsx'), 'PlaylistsPage');

export const routes: RouteObject[] = [
  { path: '/playlists', lazy: playlists },
  { path: '/parent/playlists', lazy: playlists },
  { path: '/parent/playlists/:id', lazy: page(() => import('./PlaylistPage.tsx'), 'PlaylistPage') },
];
