import type { RouteObject } from 'react-router-dom';
import { page } from '../../core/page.ts';

export const routes: RouteObject[] = [
  { path: '/spotify-connect', lazy: page(() => import('./SpotifyPage.tsx'), 'SpotifyPage') },
];

export const fullPageRoutes: RouteObject[] = [
  { path: '/parent/callback', lazy: page(() => import('./CallbackPage.tsx'), 'CallbackPage') },
  { path: '/spotify-callback', lazy: page(() => import('./CallbackPage.tsx'), 'OlderCallbackPage') },
];
