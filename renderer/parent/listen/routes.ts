import type { RouteObject } from 'react-router-dom';
import { page } from '../../core/page.ts';

const search = page(() => import('./SearchPage.tsx'), 'SearchPage');

export const routes: RouteObject[] = [
  { path: '/player', lazy: page(() => import('./PlayerPage.tsx'), 'PlayerPage') },
  { path: '/search', lazy: search },
  { path: '/parent/search', lazy: search },
  { path: '/favorites', lazy: page(() => import('./FavouritesPage.tsx'), 'FavouritesPage') },
];
