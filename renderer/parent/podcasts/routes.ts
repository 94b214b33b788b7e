import type { RouteObject } from 'react-router-dom';
import { page } from '../../core/page.ts';

export const routes: RouteObject[] = [
  { path: '/podcasts', lazy: page(() => import('./PodcastsPage.tsx'), 'PodcastsPage') },
];
